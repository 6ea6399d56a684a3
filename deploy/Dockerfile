# Built from the project's root: docker build -f deploy/Dockerfile .
FROM python:3.12-slim

COPY pyproject.toml constraints.txt README.md /build/
COPY src /build/src
RUN python -m venv /opt/spillebord \
 && /opt/spillebord/bin/pip install --no-cache-dir -c /build/constraints.txt /build \
 && rm -r /build
RUN useradd --system --uid 10001 spillebord && install -d -o spillebord /data

USER spillebord
ENV PATH=/opt/spillebord/bin:$PATH \
    SPILLEBORD_DATA=/data \
    SPILLEBORD_PORT=8765 \
    SPILLEBORD_NO_BROWSER=1
VOLUME /data
EXPOSE 8765
HEALTHCHECK --interval=30s --timeout=10s --start-period=20s CMD ["python", "-c", "import http.client as h, os, sys; c = h.HTTPConnection('127.0.0.1', os.environ['SPILLEBORD_PORT'], timeout=8); c.request('GET', '/health'); sys.exit(c.getresponse().status != 200)"]
CMD ["spillebord", "serve"]
