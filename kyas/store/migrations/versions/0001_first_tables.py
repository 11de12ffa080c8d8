"""The first tables."""

import sqlalchemy as sa
from alembic import op

from kyas.store.vectors import ContentVector

revision = "0001"
down_revision = None

ROW_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    if op.get_bind().dialect.name == "postgresql":
        op.execute("CREATE EXTENSION IF NOT EXISTS vector")
    op.create_table(
        "assertions",
        sa.Column("id", ROW_ID, nullable=False),
        sa.Column("entity_id", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("role", sa.Text(), nullable=False),
        sa.Column("relation", sa.Boolean(), nullable=False),
        sa.Column("topics", sa.JSON(), nullable=False),
        sa.Column("candidate_id", sa.Text(), nullable=False),
        sa.Column("job", sa.Text(), nullable=False),
        sa.Column("url", sa.Text(), nullable=False),
        sa.Column("run_id", ROW_ID, nullable=False),
        sa.Column("fingerprint", sa.Text(), nullable=False),
        sa.Column("content_hash", sa.Text(), nullable=False),
        sa.Column("asserted_at", sa.Double(), nullable=False),
        sa.Column("superseded_at", sa.Double(), nullable=True),
        sa.Column("retracted", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_assertions")),
    )
    op.create_index(op.f("ix_assertions_candidate_id"), "assertions", ["candidate_id"])
    op.create_index(op.f("ix_assertions_entity_id"), "assertions", ["entity_id"])
    op.create_table(
        "backups",
        sa.Column("token", sa.Text(), nullable=False),
        sa.Column("expires_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("token", name=op.f("pk_backups")),
    )
    op.create_table(
        "charges",
        sa.Column("id", ROW_ID, nullable=False),
        sa.Column("made_at", sa.Double(), nullable=False),
        sa.Column("provider", sa.Text(), nullable=False),
        sa.Column("charge_to", sa.Text(), nullable=False),
        sa.Column("tokens", sa.Integer(), nullable=False),
        sa.Column("cost", sa.Double(), nullable=True),
        sa.Column("settled", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_charges")),
    )
    op.create_index(op.f("ix_charges_charge_to"), "charges", ["charge_to"])
    op.create_index(op.f("ix_charges_made_at"), "charges", ["made_at"])
    op.create_table(
        "detections",
        sa.Column("key", sa.LargeBinary(), nullable=False),
        sa.Column("data", sa.JSON(), nullable=False),
        sa.Column("path_group", sa.Text(), nullable=True),
        sa.Column("rank", sa.Integer(), nullable=True),
        sa.PrimaryKeyConstraint("key", name=op.f("pk_detections")),
    )
    op.create_index(op.f("ix_detections_path_group_rank"), "detections", ["path_group", "rank"])
    op.create_table(
        "entities",
        sa.Column("entity_id", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("block", sa.Text(), nullable=True),
        sa.Column("root_id", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("entity_id", name=op.f("pk_entities")),
    )
    op.create_index(op.f("ix_entities_block"), "entities", ["block"])
    op.create_index(op.f("ix_entities_key"), "entities", ["key"])
    op.create_index(op.f("ix_entities_root_id"), "entities", ["root_id"])
    op.create_table(
        "event_bodies",
        sa.Column("reference", sa.Text(), nullable=False),
        sa.Column("packed", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("reference", name=op.f("pk_event_bodies")),
    )
    op.create_table(
        "event_problems",
        sa.Column("id", ROW_ID, nullable=False),
        sa.Column("record_id", sa.Text(), nullable=False),
        sa.Column("job", sa.Text(), nullable=False),
        sa.Column("measurement", sa.Text(), nullable=False),
        sa.Column("url", sa.Text(), nullable=False),
        sa.Column("problem", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_event_problems")),
    )
    op.create_index(op.f("ix_event_problems_job"), "event_problems", ["job"])
    op.create_index(op.f("ix_event_problems_record_id"), "event_problems", ["record_id"])
    op.create_table(
        "event_streams",
        sa.Column("stream", sa.Text(), nullable=False),
        sa.Column("sent", sa.BigInteger(), nullable=False),
        sa.Column("unsure_after", sa.BigInteger(), nullable=True),
        sa.Column("used_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("stream", name=op.f("pk_event_streams")),
    )
    op.create_table(
        "event_tags",
        sa.Column("job", sa.Text(), nullable=False),
        sa.Column("measurement", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("is_of", sa.Boolean(), nullable=False),
        sa.Column("distinct_values", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("job", "measurement", "name", "kind", name=op.f("pk_event_tags")),
    )
    op.create_table(
        "frontiers",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("job", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("round", sa.Integer(), server_default="1", nullable=False),
        sa.Column("finished", sa.Boolean(), server_default="0", nullable=False),
        sa.Column("spent", sa.Integer(), server_default="0", nullable=False),
        sa.Column("rules", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_frontiers")),
        sa.UniqueConstraint("job", "name", name=op.f("uq_frontiers_job_name")),
    )
    op.create_table(
        "gate_features",
        sa.Column("job", sa.Text(), nullable=False),
        sa.Column("url", sa.LargeBinary(), nullable=False),
        sa.Column("features", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("job", "url", name=op.f("pk_gate_features")),
    )
    op.create_table(
        "holds",
        sa.Column("host", sa.Text(), nullable=False),
        sa.Column("until", sa.Double(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("asked", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("host", name=op.f("pk_holds")),
    )
    op.create_table(
        "jobs",
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("reference", sa.Text(), nullable=False),
        sa.Column("site_files", sa.JSON(), nullable=False),
        sa.Column("domain_files", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("name", name=op.f("pk_jobs")),
    )
    op.create_table(
        "link_terms",
        sa.Column("term", sa.BigInteger(), nullable=False),
        sa.Column("holder", sa.BigInteger(), nullable=False),
        sa.Column("link_id", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("term", "holder", "link_id", name=op.f("pk_link_terms")),
        sqlite_with_rowid=False,
    )
    op.create_index(op.f("ix_link_terms_link_id"), "link_terms", ["link_id"])
    op.create_table(
        "links",
        sa.Column("id", ROW_ID, nullable=False),
        sa.Column("candidate_id", sa.Text(), nullable=False),
        sa.Column("job", sa.Text(), nullable=False),
        sa.Column("imported", sa.Boolean(), nullable=False),
        sa.Column("fields", sa.JSON(), nullable=False),
        sa.Column("apart", sa.Boolean(), nullable=False),
        sa.Column("cluster_id", sa.Text(), nullable=False),
        sa.Column("evidence", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_links")),
        sa.UniqueConstraint("candidate_id", name=op.f("uq_links_candidate_id")),
    )
    op.create_index(op.f("ix_links_job_cluster_id"), "links", ["job", "cluster_id"])
    op.create_table(
        "merge_log",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("action", sa.Text(), nullable=False),
        sa.Column("entity_id", sa.Text(), nullable=True),
        sa.Column("other_id", sa.Text(), nullable=True),
        sa.Column("clock", ROW_ID, nullable=False),
        sa.Column("made_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_merge_log")),
    )
    op.create_index(op.f("ix_merge_log_entity_id"), "merge_log", ["entity_id"])
    op.create_index(op.f("ix_merge_log_other_id"), "merge_log", ["other_id"])
    op.create_table(
        "mirrored",
        sa.Column("job", sa.Text(), nullable=False),
        sa.Column("path", sa.Text(), nullable=False),
        sa.Column("page", sa.Integer(), nullable=True),
        sa.Column("card", sa.Text(), nullable=True),
        sa.Column("due", sa.Text(), nullable=True),
        sa.Column("problem", sa.Text(), nullable=True),
        sa.Column("unimported", sa.JSON(none_as_null=True), nullable=True),
        sa.PrimaryKeyConstraint("job", "path", name=op.f("pk_mirrored")),
    )
    op.create_index(op.f("ix_mirrored_job_page"), "mirrored", ["job", "page"])
    op.create_table(
        "models",
        sa.Column("job", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("state", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("job", "name", name=op.f("pk_models")),
    )
    op.create_table(
        "pages",
        sa.Column("id", ROW_ID, nullable=False),
        sa.Column("job", sa.Text(), nullable=False),
        sa.Column("url", sa.Text(), nullable=False),
        sa.Column("content_hash", sa.Text(), nullable=False),
        sa.Column("body_key", sa.Text(), nullable=False),
        sa.Column("stage", sa.Text(), nullable=True),
        sa.Column("reason", sa.Text(), nullable=True),
        sa.Column("data", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_pages")),
        sa.UniqueConstraint("body_key", name=op.f("uq_pages_body_key")),
    )
    op.create_index(op.f("ix_pages_job_stage_id"), "pages", ["job", "stage", "id"])
    op.create_index(op.f("ix_pages_job_url"), "pages", ["job", "url"])
    op.create_table(
        "pdfs",
        sa.Column("id", ROW_ID, nullable=False),
        sa.Column("job", sa.Text(), nullable=False),
        sa.Column("url", sa.Text(), nullable=False),
        sa.Column("content_hash", sa.Text(), nullable=False),
        sa.Column("body_key", sa.Text(), nullable=False),
        sa.Column("stage", sa.Text(), nullable=True),
        sa.Column("reason", sa.Text(), nullable=True),
        sa.Column("units_done", sa.Integer(), nullable=False),
        sa.Column("kept", sa.Boolean(), nullable=False),
        sa.Column("provenance", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_pdfs")),
        sa.UniqueConstraint("body_key", name=op.f("uq_pdfs_body_key")),
    )
    op.create_index(op.f("ix_pdfs_job_stage_id"), "pdfs", ["job", "stage", "id"])
    op.create_index(op.f("ix_pdfs_job_url"), "pdfs", ["job", "url"])
    op.create_table(
        "postings",
        sa.Column("term", sa.BigInteger(), nullable=False),
        sa.Column("category_id", sa.Integer(), nullable=False),
        sa.Column("province_id", sa.Integer(), nullable=False),
        sa.Column("subject_id", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint(
            "term", "category_id", "province_id", "subject_id", name=op.f("pk_postings")
        ),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "provider_health",
        sa.Column("provider", sa.Text(), nullable=False),
        sa.Column("failures", sa.Integer(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=True),
        sa.Column("retry_at", sa.Double(), nullable=False),
        sa.Column("asked_until", sa.Double(), nullable=False),
        sa.Column("probe_until", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("provider", name=op.f("pk_provider_health")),
    )
    op.create_table(
        "receipts",
        sa.Column("writer", sa.Text(), nullable=False),
        sa.Column("number", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("writer", name=op.f("pk_receipts")),
    )
    op.create_table(
        "rejects",
        sa.Column("id", ROW_ID, nullable=False),
        sa.Column("url_key", sa.LargeBinary(), nullable=False),
        sa.Column("job", sa.Text(), nullable=False),
        sa.Column("url", sa.Text(), nullable=False),
        sa.Column("title", sa.Text(), nullable=True),
        sa.Column("shape", sa.Text(), nullable=True),
        sa.Column("detection_confidence", sa.Double(), nullable=True),
        sa.Column("field", sa.Text(), nullable=True),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_rejects")),
    )
    op.create_index(op.f("ix_rejects_job"), "rejects", ["job"])
    op.create_index(op.f("ix_rejects_url_key"), "rejects", ["url_key"])
    op.create_table(
        "rendered_hosts",
        sa.Column("host", sa.Text(), nullable=False),
        sa.Column("since", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("host", name=op.f("pk_rendered_hosts")),
    )
    op.create_table(
        "replies",
        sa.Column("request_hash", sa.Text(), nullable=False),
        sa.Column("made_at", sa.Double(), nullable=False),
        sa.Column("data", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("request_hash", name=op.f("pk_replies")),
    )
    op.create_index(op.f("ix_replies_made_at"), "replies", ["made_at"])
    op.create_table(
        "retracted_events",
        sa.Column("time_ns", sa.BigInteger(), nullable=False),
        sa.Column("retraction_id", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("time_ns", "retraction_id", name=op.f("pk_retracted_events")),
    )
    op.create_index(
        op.f("ix_retracted_events_retraction_id"), "retracted_events", ["retraction_id"]
    )
    op.create_table(
        "retractions",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("job", sa.Text(), nullable=False),
        sa.Column("what", sa.Text(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=True),
        sa.Column("made_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_retractions")),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "search_builds",
        sa.Column("id", ROW_ID, nullable=False),
        sa.Column("target", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("build", sa.Text(), nullable=False),
        sa.Column("layout", sa.JSON(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("frozen", sa.Boolean(), nullable=False),
        sa.Column("cursors", sa.JSON(), nullable=False),
        sa.Column("settled", sa.Integer(), nullable=False),
        sa.Column("created_at", sa.Float(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_search_builds")),
    )
    op.create_index(op.f("ix_search_builds_target"), "search_builds", ["target"])
    op.create_table(
        "search_changes",
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("job", sa.Text(), nullable=False),
        sa.Column("shape", sa.Text(), nullable=False),
        sa.Column("page", sa.Text(), nullable=True),
        sa.Column("serial", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("key", name=op.f("pk_search_changes")),
        sa.UniqueConstraint("serial", name=op.f("uq_search_changes_serial")),
    )
    op.create_index(op.f("ix_search_changes_job_shape"), "search_changes", ["job", "shape"])
    op.create_index(op.f("ix_search_changes_page"), "search_changes", ["page"])
    op.create_table(
        "search_columns",
        sa.Column("shelf_id", sa.BigInteger(), nullable=False),
        sa.Column("number", sa.BigInteger(), nullable=False),
        sa.Column("data", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("shelf_id", "number", name=op.f("pk_search_columns")),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "search_documents",
        sa.Column("shelf_id", sa.BigInteger(), nullable=False),
        sa.Column("number", sa.BigInteger(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("counts", sa.Text(), nullable=False),
        sa.Column("document", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("shelf_id", "number", name=op.f("pk_search_documents")),
    )
    op.create_index(
        op.f("ix_search_documents_key_shelf_id"),
        "search_documents",
        ["key", "shelf_id"],
        unique=True,
    )
    op.create_table(
        "search_ledger",
        sa.Column("build_id", sa.BigInteger(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("parts", sa.JSON(), nullable=False),
        sa.Column("present", sa.Boolean(), nullable=False),
        sa.Column("state", sa.Text(), nullable=True),
        sa.Column("problem", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("build_id", "key", name=op.f("pk_search_ledger")),
    )
    op.create_index(
        op.f("ix_search_ledger_build_id_state_present"),
        "search_ledger",
        ["build_id", "state", "present"],
    )
    op.create_table(
        "search_shelves",
        sa.Column("id", ROW_ID, nullable=False),
        sa.Column("build", sa.Text(), nullable=False),
        sa.Column("revision", sa.BigInteger(), nullable=False),
        sa.Column("next_number", sa.BigInteger(), nullable=False),
        sa.Column("records", sa.BigInteger(), nullable=False),
        sa.Column("languages", sa.JSON(), nullable=False),
        sa.Column("sizes", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_search_shelves")),
        sa.UniqueConstraint("build", name=op.f("uq_search_shelves_build")),
    )
    op.create_table(
        "search_signals",
        sa.Column("page", sa.Text(), nullable=False),
        sa.Column("data", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("page", name=op.f("pk_search_signals")),
    )
    op.create_table(
        "seed_queries",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("job", sa.Text(), nullable=False),
        sa.Column("source", sa.Text(), nullable=False),
        sa.Column("fingerprint", sa.Text(), nullable=False),
        sa.Column("query", sa.Text(), nullable=False),
        sa.Column("category_id", sa.Integer(), nullable=True),
        sa.Column("province_id", sa.Integer(), nullable=True),
        sa.Column("cursor", sa.JSON(none_as_null=True), nullable=True),
        sa.Column("led_by", sa.Integer(), nullable=True),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_seed_queries")),
        sa.UniqueConstraint(
            "job",
            "source",
            "fingerprint",
            "query",
            name=op.f("uq_seed_queries_job_source_fingerprint_query"),
        ),
    )
    op.create_table(
        "series",
        sa.Column("id", ROW_ID, nullable=False),
        sa.Column("key", sa.LargeBinary(), nullable=False),
        sa.Column("job", sa.Text(), nullable=False),
        sa.Column("measurement", sa.Text(), nullable=False),
        sa.Column("record_id", sa.Text(), nullable=True),
        sa.Column("name", sa.Text(), nullable=True),
        sa.Column("of", sa.Text(), nullable=True),
        sa.Column("tags", sa.JSON(), nullable=False),
        sa.Column("entities", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_series")),
        sa.UniqueConstraint("key", name=op.f("uq_series_key")),
    )
    op.create_index(op.f("ix_series_job_measurement"), "series", ["job", "measurement"])
    op.create_table(
        "series_tags",
        sa.Column("mark", sa.LargeBinary(), nullable=False),
        sa.Column("series_id", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("mark", "series_id", name=op.f("pk_series_tags")),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "sightings",
        sa.Column("url_key", sa.LargeBinary(), nullable=False),
        sa.Column("content_hash", sa.Text(), nullable=True),
        sa.Column("body_hash", sa.LargeBinary(), nullable=True),
        sa.Column("fetches", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("url_key", name=op.f("pk_sightings")),
    )
    op.create_table(
        "subjects",
        sa.Column("id", ROW_ID, nullable=False),
        sa.Column("job", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("content", ContentVector(256), nullable=False),
        sa.Column("terms", sa.JSON(), nullable=False),
        sa.Column("profile", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_subjects")),
        sa.UniqueConstraint("job", "key", name=op.f("uq_subjects_job_key")),
    )
    op.create_table(
        "tickets",
        sa.Column("stage", sa.Text(), nullable=False),
        sa.Column("record_id", sa.Text(), nullable=False),
        sa.Column("token", sa.Text(), nullable=False),
        sa.Column("issued_at", sa.Double(), nullable=False),
        sa.Column("sent", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("stage", "record_id", name=op.f("pk_tickets")),
        sa.UniqueConstraint("token", name=op.f("uq_tickets_token")),
    )
    op.create_table(
        "turns",
        sa.Column("host", sa.Text(), nullable=False),
        sa.Column("next_at", sa.Double(), nullable=False),
        sa.Column("run_id", sa.Integer(), nullable=True),
        sa.Column("next_run_id", sa.Integer(), nullable=True),
        sa.PrimaryKeyConstraint("host", name=op.f("pk_turns")),
    )
    op.create_table(
        "units",
        sa.Column("job", sa.Text(), nullable=False),
        sa.Column("url", sa.Text(), nullable=False),
        sa.Column("pdf_url", sa.Text(), nullable=False),
        sa.Column("pdf_hash", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("job", "url", name=op.f("pk_units")),
    )
    op.create_index(op.f("ix_units_job_pdf_url"), "units", ["job", "pdf_url"])
    op.create_table(
        "audits",
        sa.Column("subject_id", ROW_ID, nullable=False),
        sa.Column("job", sa.Text(), nullable=False),
        sa.Column("label", sa.Text(), nullable=False),
        sa.Column("version", sa.Text(), nullable=False),
        sa.Column("stratum", sa.Text(), nullable=True),
        sa.Column("chance", sa.Double(), nullable=True),
        sa.Column("labelled_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["subject_id"], ["subjects.id"], name=op.f("fk_audits_subject_id")),
        sa.PrimaryKeyConstraint("subject_id", name=op.f("pk_audits")),
    )
    op.create_index(op.f("ix_audits_job"), "audits", ["job"])
    op.create_table(
        "bars",
        sa.Column("job", sa.Text(), nullable=False),
        sa.Column("mark", sa.Text(), nullable=False),
        sa.Column("retraction_id", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["retraction_id"], ["retractions.id"], name=op.f("fk_bars_retraction_id")
        ),
        sa.PrimaryKeyConstraint("job", "mark", "retraction_id", name=op.f("pk_bars")),
    )
    op.create_index(op.f("ix_bars_retraction_id"), "bars", ["retraction_id"])
    op.create_table(
        "baseline",
        sa.Column("id", ROW_ID, nullable=False),
        sa.Column("candidate_id", sa.Text(), nullable=False),
        sa.Column("job", sa.Text(), nullable=False),
        sa.Column("content_hash", sa.Text(), nullable=False),
        sa.Column("subject_id", ROW_ID, nullable=True),
        sa.Column("profile", sa.JSON(), nullable=True),
        sa.Column("data", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["subject_id"], ["subjects.id"], name=op.f("fk_baseline_subject_id")
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_baseline")),
        sa.UniqueConstraint("candidate_id", name=op.f("uq_baseline_candidate_id")),
    )
    op.create_index(op.f("ix_baseline_job"), "baseline", ["job"])
    op.create_index(op.f("ix_baseline_subject_id"), "baseline", ["subject_id"])
    op.create_table(
        "corrections",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("subject_id", ROW_ID, nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("wrong", sa.Text(), nullable=False),
        sa.Column("instead", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["subject_id"], ["subjects.id"], name=op.f("fk_corrections_subject_id")
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_corrections")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_corrections_subject_id"), "corrections", ["subject_id"])
    op.create_table(
        "entries",
        sa.Column("id", ROW_ID, nullable=False),
        sa.Column("entry_id", sa.Text(), nullable=False),
        sa.Column("subject_id", ROW_ID, nullable=False),
        sa.Column("job", sa.Text(), nullable=False),
        sa.Column("mode", sa.Text(), nullable=False),
        sa.Column("withdrawn", sa.Boolean(), nullable=False),
        sa.Column("merged_into", ROW_ID, nullable=True),
        sa.Column("updated_at", sa.Float(), nullable=False),
        sa.Column("audit_chance", sa.Float(), nullable=False),
        sa.Column("audit_rank", sa.Float(), nullable=False),
        sa.Column("data", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["merged_into"], ["subjects.id"], name=op.f("fk_entries_merged_into")
        ),
        sa.ForeignKeyConstraint(
            ["subject_id"], ["subjects.id"], name=op.f("fk_entries_subject_id")
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_entries")),
        sa.UniqueConstraint("entry_id", name=op.f("uq_entries_entry_id")),
        sa.UniqueConstraint("subject_id", name=op.f("uq_entries_subject_id")),
    )
    op.create_index(op.f("ix_entries_job_audit_rank"), "entries", ["job", "audit_rank"])
    op.create_index(op.f("ix_entries_job_id"), "entries", ["job", "id"])
    op.create_index(op.f("ix_entries_job_withdrawn_mode"), "entries", ["job", "withdrawn", "mode"])
    op.create_table(
        "events",
        sa.Column("sequence", ROW_ID, autoincrement=False, nullable=False),
        sa.Column("time_ns", sa.BigInteger(), nullable=False),
        sa.Column("series_id", ROW_ID, nullable=False),
        sa.Column("record_id", sa.Text(), nullable=False),
        sa.Column("url", sa.Text(), nullable=False),
        sa.Column("fetched", sa.BigInteger(), nullable=False),
        sa.Column("run_id", sa.Integer(), nullable=False),
        sa.Column("read_by", sa.Integer(), nullable=True),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("withdrawn", sa.Boolean(), nullable=False),
        sa.Column("data", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["series_id"], ["series.id"], name=op.f("fk_events_series_id")),
        sa.PrimaryKeyConstraint("sequence", name=op.f("pk_events")),
        sa.UniqueConstraint("time_ns", name=op.f("uq_events_time_ns")),
    )
    op.create_index(
        op.f("ix_events_record_id_fetched_time_ns"), "events", ["record_id", "fetched", "time_ns"]
    )
    op.create_index(op.f("ix_events_series_id_time_ns"), "events", ["series_id", "time_ns"])
    op.create_table(
        "queues",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("frontier_id", sa.Integer(), nullable=False),
        sa.Column("host", sa.Text(), nullable=False),
        sa.Column("best", sa.Double(), nullable=True),
        sa.Column("served_at", sa.Double(), server_default="0", nullable=False),
        sa.Column("seeded", sa.Boolean(), server_default="0", nullable=False),
        sa.Column("spent", sa.Integer(), server_default="0", nullable=False),
        sa.Column("judged", sa.Integer(), server_default="0", nullable=False),
        sa.Column("relevant", sa.Integer(), server_default="0", nullable=False),
        sa.ForeignKeyConstraint(
            ["frontier_id"], ["frontiers.id"], name=op.f("fk_queues_frontier_id")
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_queues")),
        sa.UniqueConstraint("frontier_id", "host", name=op.f("uq_queues_frontier_id_host")),
    )
    op.create_index(
        "ix_queues_best", "queues", ["frontier_id", sa.literal_column("best DESC"), "served_at"]
    )
    op.create_table(
        "retracted_assertions",
        sa.Column("retraction_id", sa.Integer(), nullable=False),
        sa.Column("assertion_id", ROW_ID, nullable=False),
        sa.ForeignKeyConstraint(
            ["assertion_id"], ["assertions.id"], name=op.f("fk_retracted_assertions_assertion_id")
        ),
        sa.PrimaryKeyConstraint(
            "retraction_id", "assertion_id", name=op.f("pk_retracted_assertions")
        ),
    )
    op.create_index(
        op.f("ix_retracted_assertions_assertion_id"), "retracted_assertions", ["assertion_id"]
    )
    op.create_table(
        "runs",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("job", sa.Text(), nullable=False),
        sa.Column("command", sa.Text(), nullable=False),
        sa.Column("token", sa.Text(), nullable=False),
        sa.Column("frontier_id", sa.Integer(), nullable=True),
        sa.Column("started_at", sa.Double(), nullable=False),
        sa.Column("expires_at", sa.Double(), nullable=True),
        sa.Column("ended_at", sa.Double(), nullable=True),
        sa.Column("end_reason", sa.Text(), nullable=True),
        sa.Column("stats", sa.JSON(), nullable=True),
        sa.ForeignKeyConstraint(
            ["frontier_id"], ["frontiers.id"], name=op.f("fk_runs_frontier_id")
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_runs")),
    )
    op.create_table(
        "tranches",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("query_id", sa.Integer(), nullable=False),
        sa.Column("added_at", sa.Double(), nullable=False),
        sa.Column("offered", sa.Integer(), nullable=False),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["query_id"], ["seed_queries.id"], name=op.f("fk_tranches_query_id")
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_tranches")),
    )
    op.create_index(op.f("ix_tranches_query_id"), "tranches", ["query_id"])
    op.create_table(
        "candidates",
        sa.Column("id", ROW_ID, nullable=False),
        sa.Column("candidate_id", sa.Text(), nullable=False),
        sa.Column("job", sa.Text(), nullable=False),
        sa.Column("url", sa.Text(), nullable=False),
        sa.Column("run_id", sa.Integer(), nullable=False),
        sa.Column("shape", sa.Text(), nullable=False),
        sa.Column("fingerprint", sa.Text(), nullable=False),
        sa.Column("content_hash", sa.Text(), nullable=False),
        sa.Column("stage", sa.Text(), nullable=True),
        sa.Column("reason", sa.Text(), nullable=True),
        sa.Column("final", sa.Boolean(), nullable=False),
        sa.Column("retired", sa.Boolean(), nullable=False),
        sa.Column("retracted", sa.Boolean(), server_default="0", nullable=False),
        sa.Column("data", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["run_id"], ["runs.id"], name=op.f("fk_candidates_run_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_candidates")),
        sa.UniqueConstraint("candidate_id", name=op.f("uq_candidates_candidate_id")),
    )
    op.create_index(op.f("ix_candidates_job_stage_id"), "candidates", ["job", "stage", "id"])
    op.create_index(op.f("ix_candidates_job_url"), "candidates", ["job", "url"])
    op.create_table(
        "deliveries",
        sa.Column("id", ROW_ID, nullable=False),
        sa.Column("entry_id", sa.Text(), nullable=False),
        sa.Column("job", sa.Text(), nullable=False),
        sa.Column("target", sa.Text(), nullable=False),
        sa.Column("mode", sa.Text(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=True),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("seen_at", sa.Float(), nullable=True),
        sa.Column("not_before", sa.Float(), nullable=False),
        sa.Column("released_at", sa.Float(), nullable=True),
        sa.Column("indexed", sa.Boolean(), nullable=False),
        sa.Column("remote_id", sa.Text(), nullable=True),
        sa.Column("remote_url", sa.Text(), nullable=True),
        sa.Column("ledger", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["entry_id"], ["entries.entry_id"], name=op.f("fk_deliveries_entry_id")
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_deliveries")),
        sa.UniqueConstraint("entry_id", "target", name=op.f("uq_deliveries_entry_id_target")),
    )
    op.create_index(op.f("ix_deliveries_job_target_id"), "deliveries", ["job", "target", "id"])
    op.create_index(
        op.f("ix_deliveries_target_released_at"), "deliveries", ["target", "released_at"]
    )
    op.create_table(
        "factory_sessions",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("host", sa.Text(), nullable=False),
        sa.Column("run_id", sa.Integer(), nullable=True),
        sa.Column("data", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["run_id"], ["runs.id"], name=op.f("fk_factory_sessions_run_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_factory_sessions")),
    )
    op.create_index(op.f("ix_factory_sessions_host"), "factory_sessions", ["host"])
    op.create_table(
        "launches",
        sa.Column("scrapyd_job", sa.Text(), nullable=False),
        sa.Column("spider", sa.Text(), nullable=False),
        sa.Column("version", sa.Text(), nullable=True),
        sa.Column("run_id", sa.Integer(), nullable=True),
        sa.Column("noted_at", sa.Double(), nullable=False),
        sa.Column("exit_status", sa.Integer(), nullable=True),
        sa.Column("error", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(["run_id"], ["runs.id"], name=op.f("fk_launches_run_id")),
        sa.PrimaryKeyConstraint("scrapyd_job", name=op.f("pk_launches")),
    )
    op.create_table(
        "urls",
        sa.Column("id", ROW_ID, nullable=False),
        sa.Column("key", sa.LargeBinary(), nullable=False),
        sa.Column("job", sa.Text(), nullable=False),
        sa.Column("url", sa.Text(), nullable=False),
        sa.Column("queue_id", sa.Integer(), nullable=True),
        sa.Column("state", sa.SmallInteger(), nullable=False),
        sa.Column("priority", sa.Double(), server_default="0", nullable=False),
        sa.Column("run_id", sa.Integer(), nullable=True),
        sa.Column("round", sa.Integer(), server_default="0", nullable=False),
        sa.Column("role", sa.Text(), server_default="page", nullable=False),
        sa.Column("request", sa.LargeBinary(), nullable=True),
        sa.Column("progress", sa.JSON(none_as_null=True), nullable=True),
        sa.Column("depth", sa.Integer(), server_default="0", nullable=False),
        sa.Column("parent", sa.Text(), nullable=True),
        sa.Column("tunnel", sa.Integer(), server_default="0", nullable=False),
        sa.Column("anchor", sa.Text(), server_default="", nullable=False),
        sa.Column("context", sa.Text(), server_default="", nullable=False),
        sa.Column("in_main", sa.Boolean(), server_default="1", nullable=False),
        sa.Column("language", sa.Text(), nullable=True),
        sa.Column("prior", sa.Double(), server_default="0", nullable=False),
        sa.Column("parents", sa.Integer(), server_default="0", nullable=False),
        sa.Column("parent_relevance", sa.Double(), server_default="0", nullable=False),
        sa.Column("modified_at", sa.Double(), nullable=True),
        sa.Column("due", sa.Boolean(), server_default="0", nullable=False),
        sa.Column("tranche_id", sa.Integer(), nullable=True),
        sa.Column("lead_chain", sa.JSON(none_as_null=True), nullable=True),
        sa.Column("archived", sa.Text(), nullable=True),
        sa.Column("outcome", sa.Text(), nullable=True),
        sa.Column("reason", sa.Text(), nullable=True),
        sa.Column("status", sa.SmallInteger(), nullable=True),
        sa.Column("failures", sa.Integer(), server_default="0", nullable=False),
        sa.Column("fetched_at", sa.Double(), nullable=True),
        sa.Column("relevant", sa.Boolean(), nullable=True),
        sa.Column("relevance", sa.Double(), nullable=True),
        sa.Column("content_hash", sa.Text(), nullable=True),
        sa.Column("same_as", sa.Text(), nullable=True),
        sa.Column("etag", sa.Text(), nullable=True),
        sa.Column("last_modified", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(["queue_id"], ["queues.id"], name=op.f("fk_urls_queue_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_urls")),
        sa.UniqueConstraint("key", name=op.f("uq_urls_key")),
    )
    op.create_index(
        "ix_urls_archived",
        "urls",
        ["queue_id"],
        sqlite_where=sa.text("archived IS NOT NULL"),
        postgresql_where=sa.text("archived IS NOT NULL"),
    )
    op.create_index(
        "ix_urls_content_hash",
        "urls",
        ["content_hash"],
        sqlite_where=sa.text("content_hash IS NOT NULL"),
        postgresql_where=sa.text("content_hash IS NOT NULL"),
    )
    op.create_index(
        "ix_urls_leased",
        "urls",
        ["run_id"],
        sqlite_where=sa.text("state = 1"),
        postgresql_where=sa.text("state = 1"),
    )
    op.create_index(
        "ix_urls_parked",
        "urls",
        ["queue_id"],
        sqlite_where=sa.text("state = 3"),
        postgresql_where=sa.text("state = 3"),
    )
    op.create_index(
        "ix_urls_same_as",
        "urls",
        ["same_as"],
        sqlite_where=sa.text("same_as IS NOT NULL"),
        postgresql_where=sa.text("same_as IS NOT NULL"),
    )
    op.create_index(
        "ix_urls_tranche",
        "urls",
        ["tranche_id"],
        sqlite_where=sa.text("tranche_id IS NOT NULL"),
        postgresql_where=sa.text("tranche_id IS NOT NULL"),
    )
    op.create_index(
        "ix_urls_waiting",
        "urls",
        ["queue_id", sa.literal_column("priority DESC"), "id"],
        sqlite_where=sa.text("state = 0"),
        postgresql_where=sa.text("state = 0"),
    )
    op.create_table(
        "contributions",
        sa.Column("subject_id", ROW_ID, nullable=False),
        sa.Column("candidate_id", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["candidate_id"],
            ["candidates.candidate_id"],
            name=op.f("fk_contributions_candidate_id"),
        ),
        sa.ForeignKeyConstraint(
            ["subject_id"], ["subjects.id"], name=op.f("fk_contributions_subject_id")
        ),
        sa.PrimaryKeyConstraint("subject_id", "candidate_id", name=op.f("pk_contributions")),
    )
    op.create_index(op.f("ix_contributions_candidate_id"), "contributions", ["candidate_id"])
    op.create_table(
        "crawlers",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("job", sa.Text(), nullable=False),
        sa.Column("job_reference", sa.Text(), nullable=False),
        sa.Column("session_id", sa.Integer(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("site", sa.JSON(), nullable=False),
        sa.Column("blueprints", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["session_id"], ["factory_sessions.id"], name=op.f("fk_crawlers_session_id")
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_crawlers")),
    )
    op.create_table(
        "decisions",
        sa.Column("id", ROW_ID, nullable=False),
        sa.Column("decision_id", sa.Text(), nullable=False),
        sa.Column("candidate_id", sa.Text(), nullable=False),
        sa.Column("job", sa.Text(), nullable=False),
        sa.Column("run_id", sa.Integer(), nullable=False),
        sa.Column("decided_at", sa.Float(), nullable=False),
        sa.Column("latest", sa.Boolean(), nullable=False),
        sa.Column("outcome", sa.Text(), nullable=False),
        sa.Column("deferral", sa.Text(), nullable=True),
        sa.Column("decided_by", sa.Text(), nullable=False),
        sa.Column("data", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["candidate_id"], ["candidates.candidate_id"], name=op.f("fk_decisions_candidate_id")
        ),
        sa.ForeignKeyConstraint(["run_id"], ["runs.id"], name=op.f("fk_decisions_run_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_decisions")),
        sa.UniqueConstraint("decision_id", name=op.f("uq_decisions_decision_id")),
    )
    op.create_index(op.f("ix_decisions_candidate_id"), "decisions", ["candidate_id"])
    op.create_index(
        op.f("ix_decisions_job_decided_by_id"), "decisions", ["job", "decided_by", "id"]
    )
    op.create_index(op.f("ix_decisions_job_id"), "decisions", ["job", "id"])
    op.create_index(
        op.f("ix_decisions_job_latest_outcome"), "decisions", ["job", "latest", "outcome"]
    )
    op.create_index(op.f("ix_decisions_job_outcome_id"), "decisions", ["job", "outcome", "id"])
    op.create_index(op.f("ix_decisions_run_id_id"), "decisions", ["run_id", "id"])
    op.create_table(
        "factory_events",
        sa.Column("id", ROW_ID, nullable=False),
        sa.Column("session_id", sa.Integer(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("type", sa.Text(), nullable=False),
        sa.Column("data", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["session_id"], ["factory_sessions.id"], name=op.f("fk_factory_events_session_id")
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_factory_events")),
    )
    op.create_index(op.f("ix_factory_events_session_id_id"), "factory_events", ["session_id", "id"])
    op.create_table(
        "factory_fetches",
        sa.Column("id", ROW_ID, nullable=False),
        sa.Column("session_id", sa.Integer(), nullable=False),
        sa.Column("role", sa.Text(), nullable=False),
        sa.Column("url", sa.Text(), nullable=False),
        sa.Column("depth", sa.Integer(), server_default="0", nullable=False),
        sa.Column("data", sa.JSON(none_as_null=True), nullable=True),
        sa.ForeignKeyConstraint(
            ["session_id"], ["factory_sessions.id"], name=op.f("fk_factory_fetches_session_id")
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_factory_fetches")),
        sa.UniqueConstraint(
            "session_id", "role", "url", name=op.f("uq_factory_fetches_session_id_role_url")
        ),
    )
    op.create_table(
        "factory_urls",
        sa.Column("id", ROW_ID, nullable=False),
        sa.Column("session_id", sa.Integer(), nullable=False),
        sa.Column("key", sa.BigInteger(), nullable=False),
        sa.Column("url", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["session_id"], ["factory_sessions.id"], name=op.f("fk_factory_urls_session_id")
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_factory_urls")),
        sa.UniqueConstraint("session_id", "key", name=op.f("uq_factory_urls_session_id_key")),
    )
    op.create_index(op.f("ix_factory_urls_session_id_id"), "factory_urls", ["session_id", "id"])
    op.create_table(
        "members",
        sa.Column("id", ROW_ID, nullable=False),
        sa.Column("candidate_id", sa.Text(), nullable=False),
        sa.Column("sketch", sa.LargeBinary(), nullable=False),
        sa.Column("profile", sa.JSON(), nullable=False),
        sa.Column("subject_id", ROW_ID, nullable=True),
        sa.Column("outcome", sa.Text(), nullable=True),
        sa.Column("credibility", sa.Float(), nullable=True),
        sa.Column("decided", sa.JSON(), nullable=True),
        sa.Column("findings", sa.JSON(), nullable=True),
        sa.ForeignKeyConstraint(
            ["candidate_id"], ["candidates.candidate_id"], name=op.f("fk_members_candidate_id")
        ),
        sa.ForeignKeyConstraint(
            ["subject_id"], ["subjects.id"], name=op.f("fk_members_subject_id")
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_members")),
        sa.UniqueConstraint("candidate_id", name=op.f("uq_members_candidate_id")),
    )
    op.create_index(op.f("ix_members_subject_id"), "members", ["subject_id"])
    op.create_table(
        "pairings",
        sa.Column("candidate_id", sa.Text(), nullable=False),
        sa.Column("subject_id", ROW_ID, nullable=False),
        sa.Column("job", sa.Text(), nullable=False),
        sa.Column("same", sa.Boolean(), nullable=False),
        sa.Column("features", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["candidate_id"], ["candidates.candidate_id"], name=op.f("fk_pairings_candidate_id")
        ),
        sa.ForeignKeyConstraint(
            ["subject_id"], ["subjects.id"], name=op.f("fk_pairings_subject_id")
        ),
        sa.PrimaryKeyConstraint("candidate_id", "subject_id", name=op.f("pk_pairings")),
    )
    op.create_index(op.f("ix_pairings_job"), "pairings", ["job"])
    op.create_index(op.f("ix_pairings_subject_id"), "pairings", ["subject_id"])
    op.create_table(
        "records",
        sa.Column("id", ROW_ID, nullable=False),
        sa.Column("candidate_id", sa.Text(), nullable=False),
        sa.Column("job", sa.Text(), nullable=False),
        sa.Column("data", sa.JSON(), nullable=False),
        sa.Column("outline", sa.JSON(), nullable=True),
        sa.ForeignKeyConstraint(
            ["candidate_id"], ["candidates.candidate_id"], name=op.f("fk_records_candidate_id")
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_records")),
        sa.UniqueConstraint("candidate_id", name=op.f("uq_records_candidate_id")),
    )
    op.create_index(op.f("ix_records_job"), "records", ["job"])
    op.create_table(
        "rulings",
        sa.Column("candidate_id", sa.Text(), nullable=False),
        sa.Column("job", sa.Text(), nullable=False),
        sa.Column("label", sa.Text(), nullable=False),
        sa.Column("content_hash", sa.Text(), nullable=False),
        sa.Column("category_id", sa.Integer(), nullable=True),
        sa.Column("gate_features", sa.LargeBinary(), nullable=True),
        sa.ForeignKeyConstraint(
            ["candidate_id"], ["candidates.candidate_id"], name=op.f("fk_rulings_candidate_id")
        ),
        sa.PrimaryKeyConstraint("candidate_id", name=op.f("pk_rulings")),
    )
    op.create_index(op.f("ix_rulings_job"), "rulings", ["job"])
    op.create_table(
        "visits",
        sa.Column("candidate_id", sa.Text(), nullable=False),
        sa.Column("url_key", sa.LargeBinary(), nullable=False),
        sa.Column("url", sa.Text(), nullable=False),
        sa.Column("home", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["candidate_id"], ["candidates.candidate_id"], name=op.f("fk_visits_candidate_id")
        ),
        sa.PrimaryKeyConstraint("candidate_id", "url_key", name=op.f("pk_visits")),
    )
    op.create_index(op.f("ix_visits_url_key"), "visits", ["url_key"])
