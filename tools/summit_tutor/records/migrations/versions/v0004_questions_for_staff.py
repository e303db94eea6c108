"""Questions that students put to the staff, and the answers that staff add to the bank."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

_MOMENT = sa.DateTime(timezone=True)


def upgrade() -> None:
    op.create_table(
        "staff_replies",
        sa.Column("id", sa.Integer, primary_key=True),
        *_required(created_at=_MOMENT, course_id=sa.Text, made_by=sa.Text, title=sa.Text, text=sa.Text, steps=sa.JSON),
    )
    op.create_table(
        "questions",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("learner_id", sa.Text, sa.ForeignKey("people.id", ondelete="CASCADE"), nullable=False),
        *_required(course_id=sa.Text, table_digest=sa.Text, created_at=_MOMENT, exercise=sa.Text, text=sa.Text),
        *_required(is_answered=sa.Boolean, is_read=sa.Boolean),
        sa.Column("reply_id", sa.Integer, sa.ForeignKey("staff_replies.id", ondelete="SET NULL")),
    )
    op.create_index("questions_of_learner", "questions", ["learner_id", "exercise"])
    op.create_index("ix_questions_is_answered", "questions", ["is_answered"])
    op.create_index("ix_questions_reply_id", "questions", ["reply_id"])


def _required(**types: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name, kind in types.items()]
