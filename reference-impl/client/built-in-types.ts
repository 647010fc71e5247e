import type * as api from "../core/api.generated.ts";
import type { KubeObject } from "../core/objects.ts";
import type { Typed } from "./machinery/scheme.ts";

function typed<T extends KubeObject>(apiVersion: string, kind: string): Typed<T> {
  return { apiVersion, kind, plural: `${kind.toLowerCase()}s` };
}

export const apiServices = typed<api.APIService>("apiregistration.k8s.io/v1", "APIService");
export const attributesClasses = {
  ...typed<api.VolumeAttributesClass>("storage.k8s.io/v1", "VolumeAttributesClass"),
  plural: "volumeattributesclasses",
};
export const autoscalers = typed<api.HorizontalPodAutoscaler>("autoscaling/v2", "HorizontalPodAutoscaler");
export const configMaps = typed<api.ConfigMap>("v1", "ConfigMap");
export const controllerRevisions = typed<api.ControllerRevision>("apps/v1", "ControllerRevision");
export const cronJobs = typed<api.CronJob>("batch/v1", "CronJob");
export const daemonSets = typed<api.DaemonSet>("apps/v1", "DaemonSet");
export const definitions = typed<api.CustomResourceDefinition>("apiextensions.k8s.io/v1", "CustomResourceDefinition");
export const deployments = typed<api.Deployment>("apps/v1", "Deployment");
export const jobs = typed<api.Job>("batch/v1", "Job");
export const leases = typed<api.Lease>("coordination.k8s.io/v1", "Lease");
export const namespaces = typed<api.Namespace>("v1", "Namespace");
export const nodes = typed<api.Node>("v1", "Node");
export const pods = typed<api.Pod>("v1", "Pod");
export const replicaSets = typed<api.ReplicaSet>("apps/v1", "ReplicaSet");
export const replicationControllers = typed<api.ReplicationController>("v1", "ReplicationController");
export const statefulSets = typed<api.StatefulSet>("apps/v1", "StatefulSet");
export const serviceAccounts = typed<api.ServiceAccount>("v1", "ServiceAccount");
export const storageClasses = {
  ...typed<api.StorageClass>("storage.k8s.io/v1", "StorageClass"),
  plural: "storageclasses",
};
export const storageCapacities = {
  ...typed<api.CSIStorageCapacity>("storage.k8s.io/v1", "CSIStorageCapacity"),
  plural: "csistoragecapacities",
};
export const csiDrivers = typed<api.CSIDriver>("storage.k8s.io/v1", "CSIDriver");
export const volumeClaims = typed<api.PersistentVolumeClaim>("v1", "PersistentVolumeClaim");
export const volumes = typed<api.PersistentVolume>("v1", "PersistentVolume");
export const accessReviews = typed<api.SubjectAccessReview>("authorization.k8s.io/v1", "SubjectAccessReview");
export const clusterRoles = typed<api.ClusterRole>("rbac.authorization.k8s.io/v1", "ClusterRole");
export const flowSchemas = typed<api.FlowSchema>("flowcontrol.apiserver.k8s.io/v1", "FlowSchema");
export const priorityLevels = typed<api.PriorityLevelConfiguration>(
  "flowcontrol.apiserver.k8s.io/v1",
  "PriorityLevelConfiguration",
);
export const resourceQuotas = typed<api.ResourceQuota>("v1", "ResourceQuota");
export const secrets = typed<api.Secret>("v1", "Secret");
export const signingRequests = typed<api.CertificateSigningRequest>(
  "certificates.k8s.io/v1",
  "CertificateSigningRequest",
);
export const csiNodes = typed<api.CSINode>("storage.k8s.io/v1", "CSINode");
export const disruptionBudgets = typed<api.PodDisruptionBudget>("policy/v1", "PodDisruptionBudget");
export const ipAddresses = { ...typed<api.IPAddress>("networking.k8s.io/v1", "IPAddress"), plural: "ipaddresses" };
export const services = typed<api.Service>("v1", "Service");
export const endpoints = { ...typed<api.Endpoints>("v1", "Endpoints"), plural: "endpoints" };
export const endpointSlices = typed<api.EndpointSlice>("discovery.k8s.io/v1", "EndpointSlice");
export const runtimeClasses = {
  ...typed<api.RuntimeClass>("node.k8s.io/v1", "RuntimeClass"),
  plural: "runtimeclasses",
};
export const validatingPolicies = {
  ...typed<api.ValidatingAdmissionPolicy>("admissionregistration.k8s.io/v1", "ValidatingAdmissionPolicy"),
  plural: "validatingadmissionpolicies",
};
export const trustBundles = typed<api.ClusterTrustBundle>("certificates.k8s.io/v1", "ClusterTrustBundle");
export const podCertificateRequests = typed<api.PodCertificateRequest>(
  "certificates.k8s.io/v1",
  "PodCertificateRequest",
);
export const migrations = typed<api.StorageVersionMigration>("storagemigration.k8s.io/v1", "StorageVersionMigration");
