services:
  inarow:
    build: .
    image: inarow
    pull_policy: build
    command: [serve, --take-over]
    env_file: .env
    environment:
      BACKUP_DIR: /backups
    volumes:
      - data:/data
      - backups:/backups
    restart: unless-stopped
    read_only: true
    tmpfs: /tmp
    cap_drop: [ALL]
    logging:
      driver: local

volumes:
  data:
  backups:
