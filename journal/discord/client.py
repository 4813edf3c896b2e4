"""One request to a webhook. Only this file imports httpx, and only a send imports this file."""

import asyncio

import httpx
from django.conf import settings

from campaigns.problems import Refusal
from journal.discord import addresses, answers
from journal.discord.answers import Answer, Result

TIME_LIMIT_SECONDS = 10  # For the whole request, however slowly its answer comes.
LONGEST_ANSWER = 16 * 2**10
SUPPRESS_EMBEDS = 1 << 2  # No link previews.
HEADERS = {
    "User-Agent": "DiscordBot (seneschal, 1)",  # Discord may block any other form.
    "Accept-Encoding": "identity",
}
CERTIFICATES = httpx.create_ssl_context(trust_env=False)


async def post(
    address: str, text: str, transport: httpx.AsyncBaseTransport | None = None
) -> Answer:
    try:
        # Again, since the server's owner may have shortened the list since it was saved.
        address = addresses.checked(address, settings.WEBHOOK_HOSTS)
    except Refusal:
        return Answer(Result.STOPPED, "This server no longer allows posting to that host.")
    message = {"content": text, "allowed_mentions": {"parse": []}, "flags": SUPPRESS_EMBEDS}
    response, body, why = None, b"", ""
    try:
        async with (
            asyncio.timeout(TIME_LIMIT_SECONDS),
            httpx.AsyncClient(
                transport=transport,
                verify=CERTIFICATES,
                headers=HEADERS,
                timeout=None,
                follow_redirects=False,
                trust_env=False,
            ) as client,
            client.stream("POST", address, json=message) as response,
        ):
            if response.is_client_error:  # Any other status says all there is to know.
                body = await _start_of_body(response)
    except TimeoutError:
        why = f"Discord did not answer within {TIME_LIMIT_SECONDS} seconds."
    except httpx.ConnectError:
        why = "Discord could not be reached. Check the server’s internet connection."
    except (httpx.HTTPError, httpx.InvalidURL, OSError):
        why = "The connection to Discord broke before it answered."
    if response is None:
        return Answer(Result.FAILED, why)
    return answers.read(response.status_code, response.headers, body)


async def _start_of_body(response: httpx.Response) -> bytes:
    body = b""
    async for chunk in response.aiter_raw():  # Raw, so that nothing is unpacked.
        if len(body := body + chunk) > LONGEST_ANSWER:
            break
    return body[:LONGEST_ANSWER]
