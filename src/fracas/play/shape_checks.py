"""Checking JSON against a type annotation, so that a stored form is written down only once."""

from collections.abc import Callable
from functools import cache
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from fracas.engine.errors import FieldError, Path

Check = Callable[[Any, Path], None]
NOUNS = {str: "text", int: "a whole number", bool: "true or false", list: "a list", dict: "a mapping"}


def check_shape(value: Any, shape: Any, path: Path = ()) -> None:
    """Raise `FieldError` unless the value is just as annotated, with no conversion and no unknown key.

    A shape is made of `TypedDict`, `list`, `dict`, `Literal`, unions, scalars and `Any`.
    """
    _checker(shape)(value, path)


def expect(value: Any, kind: type, path: Path) -> None:
    if type(value) is not kind:
        raise FieldError(path, f"expected {NOUNS.get(kind, 'nothing')}.")


@cache
def _checker(shape: Any) -> Check:
    origin, arguments = get_origin(shape), get_args(shape)
    if shape is Any:
        return lambda value, path: None
    if is_typeddict(shape):
        return _fixed_keys(shape)
    if origin in (Union, UnionType):
        return _any_of(arguments)
    if origin is Literal:
        return _one_of(arguments)
    if origin is list:
        return _list_of(_checker(arguments[0]))
    if origin is dict:
        return _mapping_of(_checker(arguments[1]))
    return lambda value, path: expect(value, shape, path)


def _fixed_keys(shape: Any) -> Check:
    checks = {key: _checker(each) for key, each in get_type_hints(shape).items()}

    def check(value: Any, path: Path) -> None:
        expect(value, dict, path)
        if missing := shape.__required_keys__ - value.keys():
            raise FieldError(path, f"{min(missing)!r} is missing.")
        for key, item in value.items():
            if key not in checks:
                raise FieldError((*path, str(key)), "unknown key.")
            checks[key](item, (*path, key))

    return check


def _any_of(shapes: tuple[Any, ...]) -> Check:
    """Only the shapes whose `Literal` keys match are tried, and the error is that of the first."""
    options = [(_tags(each), _checker(each)) for each in shapes]

    def check(value: Any, path: Path) -> None:
        given = value if isinstance(value, dict) else {}
        errors = []
        for tags, check_option in options:
            if all(given.get(key) in allowed for key, allowed in tags):
                try:
                    return check_option(value, path)
                except FieldError as error:
                    errors.append(error)
        raise errors[0] if errors else FieldError(path, "this is of no known kind.")

    return check


def _tags(shape: Any) -> list[tuple[str, tuple[Any, ...]]]:
    hints = get_type_hints(shape) if is_typeddict(shape) else {}
    return [(key, get_args(each)) for key, each in hints.items() if get_origin(each) is Literal]


def _one_of(allowed: tuple[Any, ...]) -> Check:
    def check(value: Any, path: Path) -> None:
        if value not in allowed:
            raise FieldError(path, f"expected {' or '.join(map(repr, allowed))}.")

    return check


def _list_of(check_item: Check) -> Check:
    def check(value: Any, path: Path) -> None:
        expect(value, list, path)
        for at, item in enumerate(value):
            check_item(item, (*path, at))

    return check


def _mapping_of(check_item: Check) -> Check:
    def check(value: Any, path: Path) -> None:
        expect(value, dict, path)
        for key, item in value.items():
            expect(key, str, path)
            check_item(item, (*path, key))

    return check
