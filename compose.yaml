services:
  inarow:
    build: .
    image: inarow
    pull_policy: build
    env_file: .env
    volumes:
      - data:/data
    restart: unless-stopped
    read_only: true
    tmpfs: /tmp
    cap_drop: [ALL]
    logging:
      driver: local

volumes:
  data:
