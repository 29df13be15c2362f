FROM python:3.13-slim

WORKDIR /src
COPY . .
# The versions are bounded in pyproject.toml, which the linter does not read.
# hadolint ignore=DL3013
RUN pip install --no-cache-dir ".[photo,postgres]"

# A new volume takes its owner from this folder. It is not declared here, as Railway refuses that.
WORKDIR /data
RUN useradd --uid 10001 --create-home kibitz && chown kibitz /data
USER 10001

ENV METRICS_PORT=9464
HEALTHCHECK --interval=30s --timeout=10s --start-period=150s CMD ["python", "-c", \
    "import http.client, os; \
    bot = http.client.HTTPConnection('127.0.0.1', int(os.environ['METRICS_PORT'])); \
    bot.request('GET', '/health'); \
    raise SystemExit(bot.getresponse().status != 200)"]

# /tmp outlives a restart, but not a new container, so a corrected setting applies at once.
CMD ["sh", "/src/docker-start.sh", "kibitz", "run", "--pace", "/tmp/kibitz-started"]
