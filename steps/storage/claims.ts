import { step } from "../language/define.ts";
import { createAll } from "../objects/manifests.ts";

// Plays the volume controller.
step(
  "the claims {string} are bound to volumes of the CSI driver {string}",
  async (world, names: string, driver: string) => {
    for (const name of names.split(", ")) {
      const volumeName = world.expand(`$ID-${name}`);
      const accessModes = ["ReadWriteOnce"];
      const size = { storage: "1Gi" };
      await createAll(world, [
        {
          kind: "PersistentVolume",
          metadata: { name: volumeName },
          spec: { accessModes, capacity: size, csi: { driver, volumeHandle: volumeName } },
        },
        {
          kind: "PersistentVolumeClaim",
          metadata: { name, annotations: { "pv.kubernetes.io/bind-completed": "yes" } },
          spec: { accessModes, volumeName, resources: { requests: size } },
        },
      ]);
    }
  },
);
