FROM python:3.11-slim AS build
WORKDIR /src
COPY requirements.txt ./
RUN python -m venv /opt/bridge \
    && /opt/bridge/bin/pip install --no-cache-dir -r requirements.txt
COPY pyproject.toml README.md ./
COPY bridge bridge
RUN /opt/bridge/bin/pip install --no-cache-dir --no-deps .

FROM python:3.11-slim
RUN useradd --uid 10001 --user-group --home-dir /data --create-home bridge
COPY --from=build /opt/bridge /opt/bridge
ENV PATH=/opt/bridge/bin:$PATH PORT=3000
# A number, so that Kubernetes can tell that it is not root.
USER 10001:10001
# The working folder holds bridge.toml, and bridge.db where DATABASE_URL is not set.
WORKDIR /data
VOLUME /data
EXPOSE 3000
# Unlike urllib, http.client ignores proxy variables. An env file passes quotes on in its values.
HEALTHCHECK --interval=15s --timeout=5s --start-period=60s \
    CMD ["python", "-c", "import http.client, os, sys; host, port = (os.getenv(name, '').strip(' \"\\x27') for name in ('HOST', 'PORT')); c = http.client.HTTPConnection(host or '127.0.0.1', int(port or 3000), timeout=4); c.request('GET', '/healthz'); sys.exit(c.getresponse().status != 200)"]
ENTRYPOINT ["noorle-bridge"]
CMD ["run"]
