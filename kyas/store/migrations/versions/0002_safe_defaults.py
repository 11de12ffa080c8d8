"""Adds what keeps outages, private pages and shared folders from losing or leaking data."""

import time

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_ROW_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    _rename_pauses()
    _add_pending_changes()
    _end_index_holds()
    _add_private_hosts()
    _add_blob_folders()
    _add_withheld_values()
    _add_event_versions()
    _add_replaced_pages()
    _add_download_caches()
    _add_feeds()
    _add_page_marks()
    _add_article_pages()
    _add_canonical_links()
    _add_excerpts()


def _rename_pauses() -> None:
    op.create_table(
        "pauses",
        sa.Column("host", sa.Text(), nullable=False),
        sa.Column("until", sa.Double(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("asked", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("host", name=op.f("pk_pauses")),
    )
    op.execute("INSERT INTO pauses SELECT host, until, reason, asked FROM holds")
    op.drop_table("holds")


def _add_pending_changes() -> None:
    op.add_column("urls", sa.Column("visible_hash", sa.LargeBinary()))
    op.add_column("urls", sa.Column("sketch", sa.LargeBinary()))
    op.create_table(
        "pending_changes",
        sa.Column("key", sa.LargeBinary(), nullable=False),
        sa.Column("job", sa.Text(), nullable=False),
        sa.Column("url", sa.Text(), nullable=False),
        sa.Column("host", sa.Text(), nullable=False),
        sa.Column("frontier_id", sa.Integer()),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("cause", sa.Text(), nullable=False),
        sa.Column("sketch", sa.LargeBinary()),
        sa.Column("same_as", sa.Text()),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("is_held", sa.Boolean(), nullable=False),
        sa.Column("is_asked_again", sa.Boolean(), nullable=False),
        sa.Column("since", sa.Double(), nullable=False),
        sa.Column("seen_at", sa.Double(), nullable=False),
        sa.Column("outcome", sa.Text()),
        sa.Column("columns", sa.JSON(), nullable=False),
        sa.Column("page", sa.JSON()),
        sa.Column("body", sa.LargeBinary()),
        sa.PrimaryKeyConstraint("key", name=op.f("pk_pending_changes")),
    )
    for columns in (["same_as"], ["job", "state"], ["job", "host", "seen_at"]):
        op.create_index(f"ix_pending_changes_{'_'.join(columns)}", "pending_changes", columns)


def _end_index_holds() -> None:
    """Have the next update remove what an index kept of records that are gone."""
    op.execute("UPDATE search_ledger SET state = 'failed' WHERE state = 'gone'")
    op.drop_column("search_builds", "settled")


def _add_private_hosts() -> None:
    op.create_table(
        "private_hosts",
        sa.Column("job", sa.Text(), nullable=False),
        sa.Column("host", sa.Text(), nullable=False),
        sa.Column("private", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("job", "host", name=op.f("pk_private_hosts")),
    )
    for table in ("candidates", "records"):
        op.add_column(table, sa.Column("private", sa.Boolean(), server_default="0", nullable=False))


def _add_blob_folders() -> None:
    table = op.create_table(
        "blob_folders",
        sa.Column("database", sa.Text(), nullable=False),
        sa.Column("folder", sa.Text(), nullable=False),
        sa.Column("made_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("database", name=op.f("pk_blob_folders")),
    )
    op.bulk_insert(table, [{"database": "", "folder": "", "made_at": time.time()}])


def _add_withheld_values() -> None:
    op.create_table(
        "withheld_values",
        sa.Column(
            "candidate_id", sa.Text(), sa.ForeignKey("candidates.candidate_id"), primary_key=True
        ),
        sa.Column("attributes", sa.JSON(), nullable=False),
        sa.Column("evidence", sa.JSON(), nullable=False),
    )


def _add_event_versions() -> None:
    op.create_table(
        "event_versions",
        sa.Column("id", _ROW_ID, primary_key=True),
        sa.Column("time_ns", sa.BigInteger(), nullable=False, index=True),
        sa.Column("series_id", _ROW_ID, sa.ForeignKey("series.id"), nullable=False),
        sa.Column("fetched", sa.BigInteger(), nullable=False),
        sa.Column("run_id", sa.Integer(), nullable=False),
        sa.Column("read_by", sa.Integer()),
        sa.Column("withdrawn", sa.Boolean(), nullable=False),
        sa.Column("data", sa.JSON(), nullable=False),
    )
    op.create_table(
        "retracted_versions",
        sa.Column("version_id", _ROW_ID, sa.ForeignKey("event_versions.id"), primary_key=True),
        sa.Column("retraction_id", sa.Integer(), primary_key=True, index=True),
    )


def _add_replaced_pages() -> None:
    op.create_table(
        "replaced_pages",
        sa.Column("id", _ROW_ID, primary_key=True),
        sa.Column("job", sa.Text(), nullable=False, index=True),
        sa.Column("url", sa.Text(), nullable=False),
        sa.Column("relevant", sa.Boolean(), nullable=False),
        sa.Column("headers", sa.JSON(), nullable=False),
        sa.Column("packed", sa.LargeBinary(), nullable=False),
        sa.Column("fetches", sa.JSON(), nullable=False),
        sqlite_autoincrement=True,
    )


def _add_download_caches() -> None:
    op.create_table(
        "robots_files",
        sa.Column("host", sa.Text(), nullable=False),
        sa.Column("scheme", sa.Text(), nullable=False),
        sa.Column("fetched_at", sa.Double(), nullable=False),
        sa.Column("body", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("host", "scheme", name=op.f("pk_robots_files")),
    )
    op.create_table(
        "late_responses",
        sa.Column("url_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("round", sa.Integer(), nullable=False),
        sa.Column("headers", sa.LargeBinary(), nullable=False),
        sa.Column("body", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("url_id", name=op.f("pk_late_responses")),
    )


def _add_feeds() -> None:
    op.create_table(
        "feeds",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("since", sa.BigInteger(), nullable=False),
        sa.Column("unfinished", sa.JSON(none_as_null=True), nullable=True),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_feeds")),
        sa.UniqueConstraint("name", name=op.f("uq_feeds_name")),
    )
    op.create_table(
        "feed_records",
        sa.Column("feed_id", sa.Integer(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("serial", sa.BigInteger(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["feed_id"], ["feeds.id"], name=op.f("fk_feed_records_feed_id")),
        sa.PrimaryKeyConstraint("feed_id", "key", name=op.f("pk_feed_records")),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "kept_pages",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("job", sa.Text(), nullable=False),
        sa.Column("url", sa.Text(), nullable=False),
        sa.Column("data", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_kept_pages")),
        sa.UniqueConstraint("key", name=op.f("uq_kept_pages_key")),
    )
    op.create_index(op.f("ix_kept_pages_job_url"), "kept_pages", ["job", "url"])


def _add_page_marks() -> None:
    op.create_table(
        "page_marks",
        sa.Column("key", sa.LargeBinary(), nullable=False),
        sa.Column("job", sa.Text(), nullable=False),
        sa.Column("url", sa.Text(), nullable=False),
        sa.Column("host", sa.Text(), nullable=False),
        sa.Column("section", sa.Text(), nullable=False),
        sa.Column("marks", sa.LargeBinary(), nullable=False),
        sa.Column("repeated", sa.LargeBinary(), nullable=False),
        sa.Column("is_new", sa.Boolean(), nullable=False),
        sa.Column("keeps_body", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("key", name=op.f("pk_page_marks")),
    )
    for columns in (["host", "key"], ["host", "section", "key"], ["is_new", "url"]):
        op.create_index(f"ix_page_marks_job_{'_'.join(columns)}", "page_marks", ["job", *columns])


def _add_article_pages() -> None:
    op.create_table(
        "article_pages",
        sa.Column("key", sa.LargeBinary(), nullable=False),
        sa.Column("job", sa.Text(), nullable=False),
        sa.Column("url", sa.Text(), nullable=False),
        sa.Column("article", sa.LargeBinary(), nullable=False),
        sa.Column("series", sa.Text(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("is_source", sa.Boolean(), nullable=False),
        sa.Column("page", sa.JSON(none_as_null=True)),
        sa.Column("body", sa.LargeBinary()),
        sa.PrimaryKeyConstraint("key", name=op.f("pk_article_pages")),
    )
    for columns in (["article"], ["job", "state"]):
        op.create_index(op.f(f"ix_article_pages_{'_'.join(columns)}"), "article_pages", columns)


def _add_canonical_links() -> None:
    op.add_column("urls", sa.Column("canonical", sa.Text()))
    stated = sa.text("canonical IS NOT NULL")
    op.create_index(
        "ix_urls_canonical", "urls", ["canonical"], sqlite_where=stated, postgresql_where=stated
    )
    # A page is compared with its copies by its sketch, which a 304 would never give it.
    op.execute(
        """UPDATE urls SET etag = NULL, last_modified = NULL
        WHERE sketch IS NULL AND url IN (SELECT same_as FROM urls WHERE outcome = 'alias')"""
    )


def _add_excerpts() -> None:
    op.create_table(
        "excerpts",
        sa.Column("id", _ROW_ID, nullable=False),
        sa.Column("job", sa.Text(), nullable=False),
        sa.Column("url", sa.Text(), nullable=False),
        sa.Column("data", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_excerpts")),
    )
    op.create_index(op.f("ix_excerpts_job_url"), "excerpts", ["job", "url"], unique=True)
