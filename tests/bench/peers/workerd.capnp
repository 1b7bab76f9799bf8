# Serves durable-race.js on a free loopback port. The command line gives the folder for "disk".

using Workerd = import "/workerd/workerd.capnp";

const config :Workerd.Config = (
  sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "race")],
  services = [
    (name = "race", worker = .race),
    (name = "disk", disk = (writable = true)),
    # In place of the default, so that the Worker can reach nothing.
    (name = "internet", network = (allow = [])),
  ],
);

const race :Workerd.Worker = (
  modules = [(name = "race", esModule = embed "durable-race.js")],
  compatibilityDate = "2026-12-17",
  bindings = [(name = "RACES", durableObjectNamespace = "Race")],
  durableObjectNamespaces = [(className = "Race", uniqueKey = "race", enableSql = true)],
  durableObjectStorage = (localDisk = "disk"),
);
