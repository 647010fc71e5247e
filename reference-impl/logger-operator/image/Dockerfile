# The image user_activity_logger:latest, which a Logger's pods run.
FROM node:20-alpine
WORKDIR /app
COPY main.js .
USER node
ENTRYPOINT ["node", "main.js"]
