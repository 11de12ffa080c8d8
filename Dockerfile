# Two images: `kyas` for workers and commands, and `scrapyd`, which gets KYAS as a deployed egg.

FROM python:3.11-slim-trixie AS dependencies
RUN apt-get update \
    && apt-get install --yes --no-install-recommends tesseract-ocr tesseract-ocr-ind \
    && rm -rf /var/lib/apt/lists/* \
    && pip install --no-cache-dir uv \
    && useradd --create-home kyas \
    && install --directory --owner kyas /state /project
ENV UV_SYSTEM_PYTHON=1 UV_NO_CACHE=1 UV_COMPILE_BYTECODE=1 PYTHONUNBUFFERED=1 KYAS_HOME=/state/kyas
WORKDIR /source
COPY pyproject.toml requirements.lock README.md ./
RUN uv pip install --requirement pyproject.toml --all-extras --constraint requirements.lock

FROM dependencies AS scrapyd
RUN apt-get update \
    && apt-get install --yes --no-install-recommends chromium \
    && rm -rf /var/lib/apt/lists/* \
    && uv pip install --group scrapyd --constraint requirements.lock
USER kyas
WORKDIR /state
CMD ["scrapyd", "--pidfile="]

FROM dependencies AS kyas
COPY kyas kyas
RUN uv pip install --no-deps .
USER kyas
WORKDIR /project
CMD ["kyas", "work", "--follow"]
