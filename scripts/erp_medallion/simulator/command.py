"""`erp-medallion simulate`."""

from pathlib import Path

import click

_MARKER = ".simulated"


@click.command()
@click.option("--erp", required=True, help="The ERP whose tables are written, such as sap.")
@click.option("--variant", help="A release of that ERP. SAP has ecc, the default, and s4.")
@click.option(
    "--lines", type=click.IntRange(min=1), default=200, show_default=True, help="Sales order lines."
)
@click.option("--seed", default=1, show_default=True, help="The same seed gives the same business.")
@click.option(
    "--days",
    type=click.IntRange(0, 3650),
    default=0,
    show_default=True,
    help="Let the business go on for this many more days.",
)
@click.option(
    "--format",
    "file_format",
    type=click.Choice(["csv", "parquet"]),
    default="csv",
    show_default=True,
)
@click.option(
    "--feed",
    help="Write as this feed delivers, such as fivetran: a first load, then each of --days.",
)
@click.option(
    "--out",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The system's landing folder: new, empty, or written by this command before.",
)
def simulate(
    erp: str,
    variant: str | None,
    lines: int,
    seed: int,
    days: int,
    file_format: str,
    feed: str | None,
    out: Path,
) -> None:
    """Invent a business, and write it as one ERP's raw tables."""
    from erp_medallion.simulator.dialect import load_dialect
    from erp_medallion.simulator.feeds.days import write_feed
    from erp_medallion.simulator.feeds.vendors import WRITERS
    from erp_medallion.simulator.invent import invent
    from erp_medallion.simulator.writer import write_landing

    if feed is not None and feed not in WRITERS:
        raise click.UsageError(f"There is no feed {feed!r}. Use: {', '.join(WRITERS)}.")
    if feed is not None and file_format != "csv":
        raise click.UsageError("A feed has its vendor's format. Leave out --format.")
    try:
        dialect = load_dialect(erp, variant)
    except ValueError as error:
        raise click.UsageError(str(error)) from error

    try:
        earlier = _earlier_files(out)
        business = invent(lines, seed, days)
        for path in earlier:
            path.unlink()
        try:
            if feed is None:
                counts = write_landing(business, dialect, out, file_format)
            else:
                states = (invent(lines, seed, day) for day in range(days + 1))
                counts = write_feed(states, dialect, erp, feed, out)
        finally:  # Even half a run's files are this command's to replace.
            if out.is_dir():
                prints = "".join(f"{_fingerprint(path, out)}\n" for path in _files(out))
                (out / _MARKER).write_text(prints, encoding="utf-8")
    except OSError as error:
        raise click.UsageError(f"Cannot write to {out}: {error}. Give another --out.") from error
    rows = sum(counts.values())
    click.echo(f"Wrote {rows:,} rows in {len(counts)} tables to {out}, as of {business.today}.")


def _earlier_files(out: Path) -> list[Path]:
    """The files that this command wrote before. Anything else may be a real extract."""
    marker = out / _MARKER
    known = marker.read_text(encoding="utf-8").splitlines() if marker.exists() else []
    for path in _files(out):
        if _fingerprint(path, out) not in known:
            raise click.UsageError(
                f"{path} is not as simulate left it, and may be a real extract. "
                "Nothing was written. Give an empty folder as --out."
            )
    return _files(out)


def _files(out: Path) -> list[Path]:
    return sorted(
        path for path in out.rglob("*") if path.is_file() and not path.name.startswith(".")
    )


def _fingerprint(path: Path, out: Path) -> str:
    import hashlib

    with path.open("rb") as file:
        return (
            f"{hashlib.file_digest(file, 'sha256').hexdigest()}  {path.relative_to(out).as_posix()}"
        )
