# From the repository's root: docker build -f deploy/Dockerfile -t twenties .
FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/twenties \
 && /opt/twenties/bin/pip install --no-cache-dir -c deploy/constraints.txt . \
 && /opt/twenties/bin/pip uninstall --yes pip

FROM python:3.13-slim
RUN useradd --system --uid 2528 --no-create-home twenties && install -d -o twenties -m 700 /data
COPY --from=build /opt/twenties /opt/twenties
ENV PATH=/opt/twenties/bin:$PATH TWENTIES_DATA_DIR=/data TWENTIES_PORT=2528
USER 2528
VOLUME /data
EXPOSE 2528
HEALTHCHECK --interval=10s --timeout=5s --start-period=20s \
  CMD python -c "from urllib.request import urlopen; urlopen('http://127.0.0.1:$TWENTIES_PORT/healthz')"
ENTRYPOINT ["twenties"]
