FROM python:3.13-slim

WORKDIR /app
COPY requirements/run.txt source/
RUN python -m venv venv && venv/bin/pip install --no-cache-dir --requirement source/run.txt

COPY pyproject.toml README.md source/
COPY app source/app
COPY migrations source/migrations
COPY static/built source/static/built
RUN venv/bin/pip install --no-cache-dir --no-deps ./source && install -d -m 700 -o nobody data

# `container` tells the server that its own network address is of no use to friends.
ENV PATH=/app/venv/bin:$PATH container=docker PYTHONUNBUFFERED=1
ENV QWIRKLE_HOST=0.0.0.0 QWIRKLE_PORT=8000 QWIRKLE_DATABASE=sqlite:////app/data/qwirkle.db
USER nobody
VOLUME /app/data
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=12s --start-period=30s \
    CMD ["python", "-c", "import http.client as h, os; c = h.HTTPConnection('127.0.0.1', int(os.environ['QWIRKLE_PORT'])); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["qwirkle", "serve"]
