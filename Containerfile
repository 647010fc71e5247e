# The image for `kube-tck job` and for the Sonobuoy plugin: podman build -t IMAGE .
FROM node:20-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN node scripts/set-up.js \
  && mkdir /package \
  && tar -xzf "$(npm pack --ignore-scripts --silent | tail -n 1)" -C /package --strip-components=1 \
  && cp package-lock.json /package \
  && cd /package \
  && npm ci --omit=dev --ignore-scripts --no-audit --no-fund

FROM node:20-bookworm-slim
COPY --from=build /package /opt/kube-tck
RUN ln -s /opt/kube-tck/bin/kube-tck.js /usr/local/bin/kube-tck
USER 1000
WORKDIR /tmp
ENTRYPOINT ["kube-tck"]
