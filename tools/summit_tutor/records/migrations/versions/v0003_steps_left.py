"""When a student last moved on from each step."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("desks", sa.Column("left_at", sa.DateTime(timezone=True)))
