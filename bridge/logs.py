"""Logs: readable on a terminal, JSON elsewhere. They hold ids, never tokens or people's text."""

import logging
import re
import sys
import traceback

import structlog
from structlog.typing import EventDict, Processor, WrappedLogger


def _trace_without_message(_: WrappedLogger, __: str, event: EventDict) -> EventDict:
    # An exception's own text can quote a request or a row, so only its type and place are kept.
    if info := event.pop("exc_info", None):
        error = info[1] if isinstance(info, tuple) else sys.exception() if info is True else info
        if error is not None:
            frames = traceback.format_tb(error.__traceback__)
            event["exception"] = "".join(frames) + type(error).__qualname__
    return event


def _headline_only(_: WrappedLogger, __: str, event: EventDict) -> EventDict:
    # Libraries follow their own words with payloads, addresses and the text of exceptions.
    event["event"] = re.split(r"""[\n:({\['"]""", str(event["_record"].msg))[0].strip()[:200]
    return event


def configure_logs() -> None:
    shared: list[Processor] = [
        structlog.contextvars.merge_contextvars,
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper(fmt="iso"),
        _trace_without_message,
    ]
    render: Processor = (
        structlog.dev.ConsoleRenderer(repr_native_str=True)
        if sys.stderr.isatty()
        else structlog.processors.JSONRenderer()
    )
    structlog.configure(
        processors=[*shared, render],
        wrapper_class=structlog.make_filtering_bound_logger(logging.INFO),
        logger_factory=structlog.WriteLoggerFactory(sys.stderr),
    )
    libraries = logging.StreamHandler()
    libraries.setFormatter(
        structlog.stdlib.ProcessorFormatter(
            processor=render,
            foreign_pre_chain=[*shared, structlog.stdlib.add_logger_name, _headline_only],
        )
    )
    logging.basicConfig(level=logging.WARNING, handlers=[libraries])
    logging.captureWarnings(True)
