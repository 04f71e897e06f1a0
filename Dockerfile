FROM node:22-slim AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp

FROM node:22-slim
COPY --from=build /tmp/brink-table-*.tgz /tmp/
RUN npm install --global /tmp/brink-table-*.tgz && npm cache clean --force && mkdir /data && chown node /data
USER node
ENV BRINK_DATA=/data
VOLUME /data
EXPOSE 1928
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:1928/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["brink"]
