ARG NODE_IMAGE=node:24-slim
# To build offline, name an image whose npm and pnpm caches already hold the packages.
ARG BUILD_IMAGE=${NODE_IMAGE}

FROM ${BUILD_IMAGE} AS build
WORKDIR /src
COPY . .
# The bundle holds every library but the root package's own dependencies.
RUN npm run prepare \
  && rm -rf node_modules \
  && npm run setup -- --prod --filter cooper \
  && mkdir /app \
  && mv package.json README.md dist docs examples protos node_modules /app

FROM ${NODE_IMAGE}
COPY --from=build /app /app
# A new named volume takes its owner from the folder that it is mounted on.
RUN ln -s /app/dist/cooper.js /usr/local/bin/cooper \
  && install -d -o node -g node /data /data/volume /data/frontier /data/ads /data/feedback /data/access
USER 1000:1000
WORKDIR /data
# Node looks up host names on its thread pool, and by default only two at once.
ENV NODE_ENV=production COOPER_DATA=/data COOPER_HOST=0.0.0.0 UV_THREADPOOL_SIZE=32
EXPOSE 8080 50051
ENTRYPOINT ["cooper"]
CMD ["start"]
