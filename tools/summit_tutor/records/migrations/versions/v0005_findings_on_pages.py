"""Staff's rulings on a page's claims, and the pins that a student had when they handed in their critique of it."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    for name in ("rulings", "later_pins"):
        op.add_column("explainers", sa.Column(name, sa.JSON, nullable=False, server_default="{}"))
