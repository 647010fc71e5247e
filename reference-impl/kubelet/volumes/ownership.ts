import { type Inode, setGroupId } from "../runtime/volume.ts";

/** What a pod's `fsGroup` does to a volume: the group gets every file, and what is made there later. */
export function giveToGroup(top: Inode, group: number | undefined, isReadOnly: boolean): void {
  if (group === undefined) return;
  for (const node of top.tree()) {
    node.gid = group;
    node.mode |= (isReadOnly ? 0o440 : 0o660) | (node.type === "folder" ? setGroupId | 0o110 : 0);
  }
}
