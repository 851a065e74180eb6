# From the repository's root: docker build -f deploy/Dockerfile -t presend-guard .
FROM python:3.11-slim-bookworm AS build
RUN python -m venv /opt/guard
COPY . /source
RUN /opt/guard/bin/pip install --no-cache-dir -c /source/constraints.txt /source

FROM python:3.11-slim-bookworm
COPY --from=build /opt/guard /opt/guard
RUN useradd --system --uid 10001 --home-dir /var/lib/guard guard \
 && install -d -o guard -g guard -m 700 /var/lib/guard /var/cache/guard
ENV PATH=/opt/guard/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    GUARD_HOME=/var/lib/guard \
    GUARD_CACHE_FOLDER=/var/cache/guard/models \
    GUARD_HOST=0.0.0.0
USER guard
# The models are fetched and prepared now, so that a running container needs nothing from Hugging Face.
RUN HF_HOME=/tmp/fetched python -c \
    "from guard.models.factory import reader_for; from guard.settings import Settings; \
     reader = reader_for(Settings.load()); reader.load(); reader.write_forms('Ready.')" \
 && rm -rf /tmp/fetched
VOLUME /var/lib/guard
EXPOSE 8000
ENTRYPOINT ["guard"]
CMD ["serve"]
