# The campaign server and its page. It keeps nothing itself, so it needs DATABASE_URL.
FROM node:22-slim
WORKDIR /app

# The package is on no registry, so put its tarball beside this file.
COPY arcade-elements-*.tgz ./
RUN npm install --prefix . --ignore-scripts --no-audit --no-fund ./arcade-elements-*.tgz
ENV PATH=/app/node_modules/.bin:$PATH

COPY --chown=node campaign.json ./
COPY --chown=node public ./public

USER node
EXPOSE 8787
CMD ["arcade-elements", "serve", "campaign.json", "--host", "0.0.0.0", "--public", "public"]
