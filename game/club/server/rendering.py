"""Turning a template into a page, and reading a form."""

import datetime
import threading
from functools import cache

import jinja2
import segno
from aiohttp import web

import assets
from components.words import Words, date_text, from_stored, month_text, shown, tr
from game.catalog import find_game
from game.club.server.club import CLUB
from game.club.server.guards import is_organiser, visitor
from game.club.server.limits import Refusal
from game.friends.tables import cup_places, places
from game.languages import ENGLISH, catalog_of, first_offered, use_language
from game.names import LONGEST_NAME

FOLDER = assets.FOLDER / "club"
_RENDERING = threading.Lock()  # the whole process has one language at a time


@cache
def templates(language: str) -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(FOLDER / "pages"),
        extensions=["jinja2.ext.i18n"],
        autoescape=True,
        finalize=lambda value: shown(value) if isinstance(value, Words) else value,
        auto_reload=False,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.install_gettext_translations(catalog_of(language), newstyle=True)  # type: ignore[attr-defined]
    environment.policies["ext.i18n.trimmed"] = True
    environment.globals.update(places=places, cup_places=cup_places, longest_name=LONGEST_NAME)
    environment.filters.update(
        stored=from_stored,
        game_title=lambda name: find_game(name).title,
        day_title=date_text,
        month_title=lambda month: month_text(datetime.date.fromisoformat(f"{month}-01")),
        qr_code=lambda link: segno.make(link).svg_data_uri(scale=5, light="#fff", dark="#1A1024"),
    )
    return environment


def page(request: web.Request, name: str, status: int = 200, **values: object) -> web.Response:
    shared = {"club": request.app[CLUB].name, "path": request.path}
    viewer = {"me": visitor(request), "is_organiser": is_organiser(request)}
    with _RENDERING:
        language = use_language(language_of(request))
        template = templates(language).get_template(f"{name}.html")
        html = template.render(shared | viewer | values, language=language)
    response = web.Response(text=html, status=status, content_type="text/html")
    response.enable_compression()
    return response


def see_other(path: str) -> web.Response:
    return web.Response(status=303, headers={"Location": path})  # English


async def form_of(request: web.Request, *names: str) -> list[str]:
    """The text of these fields of a posted form."""
    if request.content_type != "application/x-www-form-urlencoded":
        raise Refusal(tr("The club cannot read this form."), 400)
    try:
        form = await request.post()
    except (ValueError, LookupError):  # of its encoding
        raise Refusal(tr("The club cannot read this form."), 400) from None
    return [str(form.get(name, "")) for name in names]


def language_of(request: web.Request) -> str:
    return first_offered(request.headers.get("Accept-Language", "")[:200]) or ENGLISH
