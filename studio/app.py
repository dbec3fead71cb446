"""The routes. They serve the studio's own page, and are not public: any release may change them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from urllib.parse import quote

from anyio import from_thread
from fastapi import FastAPI, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse, JSONResponse, PlainTextResponse, RedirectResponse

from fairdeck.reports import bidi
from fairdeck.reports.inks import INKS
from fairdeck.reports.language import codes, speaking, words
from fairdeck.sim.errors import InputError
from fairdeck.studio import actions, pages, printed, results, uploads
from fairdeck.studio.guard import Guard
from fairdeck.studio.screens.card_list import likeliest_game
from fairdeck.studio.visit import Studio, address
from fairdeck.studio.work.engine import failure

_STATIC = Path(__file__).parent / "static"
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}  # Windows may have others on record
_A_YEAR = 365 * 24 * 3600
_INERT = {
    "content-security-policy": "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'self'"
}


def _attachment(name: str, data: bytes) -> Response:
    return Response(
        data, 200, {"content-disposition": f"attachment; filename*=UTF-8''{quote(name)}"}, "application/octet-stream"
    )


def make_app(studio: Studio, port: int) -> Guard:
    app = FastAPI(openapi_url=None)
    cookie = f"fairdeck-language-{studio.language}"  # so that starting with another --lang is not overruled

    def answer(request: Request, respond: Callable[[], Response]) -> Response:
        asked = (request.query_params.get("lang"), request.cookies.get(cookie))
        with speaking(next((code for code in asked if code in codes()), studio.language)):
            try:
                return respond()
            except Exception as error:
                return PlainTextResponse(
                    bidi.plain(words(failure(error))), 400 if isinstance(error, InputError) else 500
                )

    @app.get("/")
    def first(request: Request) -> Response:
        game, lang = studio.first_game, request.query_params.get("lang")
        return RedirectResponse(address("balance" if game else "start", game=game, lang=lang))

    @app.get("/static/{name}")
    def static(name: str) -> Response:
        if name == "report.css":
            sheets = (pages.TEMPLATES.get_template(one) for one in ("page.css", "scorecard.css", "inks.css"))
            return Response("".join(sheet.render(inks=INKS) for sheet in sheets), media_type="text/css")
        path = next((path for path in _STATIC.iterdir() if path.name == name), None)
        return Response(path.read_bytes(), media_type=_TYPES.get(path.suffix)) if path else Response(status_code=404)

    @app.post("/act")
    def act(request: Request, sent: actions.ActionRequest) -> Response:
        return answer(request, lambda: JSONResponse(actions.act(studio, sent)))

    @app.post("/news")
    def news(request: Request, asked: actions.NewsRequest) -> Response:
        has_left = partial(from_thread.run, request.is_disconnected)
        return answer(request, lambda: JSONResponse(actions.news(studio, asked, has_left)))

    @app.post("/upload")
    async def upload(request: Request, name: str = "", game: str = "", to: str = "") -> Response:
        data = await request.body()

        def keep() -> Response:
            kept = uploads.keep(name, data)
            if to == "playtests":
                return JSONResponse({"url": address(to, game=game, log=kept)})
            return JSONResponse({"url": address("list", game=game or likeliest_game(kept), list=kept)})

        return await run_in_threadpool(answer, request, keep)

    @app.get("/result")
    def result(request: Request, job: str = "") -> Response:
        return answer(request, lambda: HTMLResponse(results.page_of(results.job_called(job)), headers=_INERT))

    @app.get("/download")
    def download(request: Request, job: str = "", file: str = "") -> Response:
        return answer(request, lambda: _attachment(*results.download(results.job_called(job), file)))

    @app.get("/game-file")
    def game_file(request: Request, game: str = "") -> Response:
        def text() -> Response:
            draft = actions.visit_to(studio, address("text", game=game)).draft
            return _attachment(f"{draft.path.stem}.toml", draft.encoded(draft.text))

        return answer(request, text)

    @app.get("/print-file")
    def print_file(request: Request) -> Response:
        def made() -> Response:
            name, data = printed.file(actions.visit_to(studio, f"/print?{request.url.query}"))
            return HTMLResponse(data, headers=_INERT) if printed.is_page(name) else _attachment(name, data)

        return answer(request, made)

    @app.get("/print-sheet")
    def print_sheet(request: Request) -> Response:
        visit = actions.visit_to(studio, f"/print?{request.url.query}")
        return answer(request, lambda: Response(printed.sheet(visit), media_type="image/png"))

    @app.get("/{screen}")
    def page(request: Request, screen: str, lang: str = "") -> Response:
        if screen not in pages.SCREENS:
            return Response(status_code=404)
        visit = actions.visit_to(studio, f"/{screen}?{request.url.query}")
        if lang not in codes():
            return answer(request, lambda: HTMLResponse(pages.whole(visit)))
        response = RedirectResponse(visit.here(lang=""))
        response.set_cookie(cookie, lang, _A_YEAR, httponly=True, samesite="strict")
        return response

    return Guard(app, port, studio.language)
