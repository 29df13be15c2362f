services:
  kibitz:
    build: .
    env_file: .env
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Put the token of the bot in .env}
    volumes:
      - data:/data
    # Docker alone would restart a crashing bot until Discord resets its token. The image's
    # --pace keeps the starts two minutes apart.
    restart: unless-stopped
    init: true
    # The bot takes up to 20 s to finish its answers.
    stop_grace_period: 30s
    logging:
      driver: local  # unlike the default, it rotates

volumes:
  data:
