from contextlib import nullcontext

from alembic import context

from companion.storage.models import Base, db

given = context.config.attributes.get("connection")
with nullcontext(given) if given else db.engine.connect() as connection:
    context.configure(connection=connection, target_metadata=Base.metadata, render_as_batch=True)
    with context.begin_transaction():
        context.run_migrations()
