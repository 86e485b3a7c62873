"""The book's fixed charts, drawn by matplotlib."""

from ._charts.chart import chart

__all__ = ["chart"]
