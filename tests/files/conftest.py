import pytest


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def to(content, name="crypt.yaml"):
        (tmp_path / name).write_text(content, encoding="utf-8")
        return name

    return to
