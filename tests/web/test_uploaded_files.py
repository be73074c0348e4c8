from tests.files.test_fillable_sheet import pdf, sheet
from tests.web.bots import ok


def test_a_fillable_sheet_that_is_uploaded_gives_its_character(server):
    found = ok(server.api.post("/uploads", params={"name": "ines.pdf"}, content=sheet({})))
    assert (found["rules"], found["characters"][0]["traits"]) == ("v5", {"strength": 3})


def test_a_flattened_sheet_that_is_uploaded_is_refused_with_the_cause(server):
    reply = server.api.post("/uploads", params={"name": "scan.pdf"}, content=pdf({}))
    assert reply.is_client_error
    assert "scan.pdf: this PDF has no form fields" in reply.text


def test_house_rules_with_nothing_in_them_are_refused(server):
    query = {"name": "ours.yaml", "rules": "v5", "house": True}
    reply = server.api.post("/uploads", params=query, content=b"# to come\n")
    assert reply.is_client_error
    assert "holds no house rules" in reply.text
