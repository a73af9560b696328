# From the repository's root: docker build -f deploy/Dockerfile -t forca .
FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm run build && npm pack --ignore-scripts

FROM node:22-bookworm-slim
COPY --from=build /source/forca-*.tgz /tmp/
RUN npm install --global /tmp/forca-*.tgz \
  && npm cache clean --force \
  && install --directory --owner node /data
USER node
ENV NODE_ENV=production FORCA_DATA=/data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=5s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:3000/readyz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["forca"]
CMD ["serve"]
