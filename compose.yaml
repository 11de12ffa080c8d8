# The whole stack on one machine; see docs/operations.md. The passwords come from .env, and any
# further settings from kyas.env.
name: kyas

x-settings: &settings
  KYAS_DATABASE_URL: postgresql://kyas@postgres/kyas
  KYAS_BLOBS_URL: s3://kyas
  KYAS_NATS_URL: nats://nats:4222
  KYAS_QUEUES_ENABLED: "1"
  KYAS_LOG_FORMAT: json
  KYAS_METRICS_HOST: 0.0.0.0
  KYAS_METRICS_PORT: "9410"
  PGPASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
  AWS_ENDPOINT_URL: http://minio:9000
  AWS_ACCESS_KEY_ID: kyas
  AWS_SECRET_ACCESS_KEY: ${MINIO_PASSWORD:?set it in .env}

x-process: &process
  init: true
  restart: unless-stopped
  stop_grace_period: 3m # SIGTERM finishes the record in hand, which may wait for a model
  env_file: [{path: kyas.env, required: false}]
  depends_on:
    postgres: {condition: service_healthy}
    nats: {condition: service_healthy}
    minio: {condition: service_healthy}

x-kyas: &kyas
  <<: *process
  build: {context: ., target: kyas}
  volumes: [./jobs:/project/jobs:ro, ./sites:/project/sites:ro, ./domains:/project/domains:ro]

x-worker: &worker
  <<: *kyas
  environment: *settings
  healthcheck:
    test: [CMD, python, -c, "from urllib.request import urlopen; urlopen('http://127.0.0.1:9410/readyz')"]
    start_period: 1m

services:
  postgres:
    image: pgvector/pgvector:pg18
    restart: unless-stopped
    command: [postgres, -c, max_connections=300]
    shm_size: 256mb
    environment:
      POSTGRES_USER: kyas
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: [postgres:/var/lib/postgresql]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, kyas]
      interval: 5s
      start_period: 1m

  nats:
    image: nats:2.10-alpine
    restart: unless-stopped
    command: [nats-server, --jetstream, --store_dir, /data, --http_port, "8222"]
    volumes: [nats:/data]
    healthcheck:
      test: [CMD, wget, -q, --spider, "http://127.0.0.1:8222/healthz"]
      interval: 5s
      start_period: 1m

  minio:
    image: minio/minio:RELEASE.2025-01-20T14-49-07Z
    restart: unless-stopped
    entrypoint: [sh, -c, "mkdir -p /data/kyas && exec minio server /data"] # the folder is the bucket
    environment:
      MINIO_ROOT_USER: kyas
      MINIO_ROOT_PASSWORD: ${MINIO_PASSWORD:?set it in .env}
    volumes: [minio:/data]
    healthcheck:
      test: [CMD, mc, ready, local]
      interval: 5s
      start_period: 1m

  scrapyd:
    <<: *process
    build: {context: ., target: scrapyd}
    environment:
      <<: *settings
      KYAS_METRICS_PORT: 9410-9473 # one for each crawl
      KYAS_RENDER: never # until the container may make the user namespaces of Chromium's sandbox
      SCRAPYD_BIND_ADDRESS: 0.0.0.0
      SCRAPYD_USERNAME: kyas
      SCRAPYD_PASSWORD: ${SCRAPYD_PASSWORD:?set it in .env}
    ports: ["127.0.0.1:6800:6800"]
    volumes: [scrapyd:/state]

  split:
    <<: *worker
    command: [kyas, work, --follow, --stage, split]

  gate:
    <<: *worker
    command: [kyas, work, --follow, --stage, gate]

  classify:
    <<: *worker
    command: [kyas, work, --follow, --stage, classify]

  extract:
    <<: *worker
    command: [kyas, work, --follow, --stage, extract]

  encode:
    <<: *worker
    command: [kyas, work, --follow, --stage, encode]

  decide:
    <<: *worker
    command: [kyas, work, --follow, --stage, decide]

  publish:
    <<: *worker
    command: [kyas, work, --follow, --stage, publish]

  serve:
    <<: *kyas
    command: [kyas, serve, --host, 0.0.0.0, --port, "8400"]
    environment:
      <<: *settings
      KYAS_METRICS_PORT: 9410-9473 # for the crawls that it starts
      KYAS_TOKEN: ${KYAS_TOKEN:?set it in .env}
    ports: ["127.0.0.1:8400:8400"]

volumes:
  postgres:
  nats:
  minio:
  scrapyd:
