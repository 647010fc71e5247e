import { createSecureContext, type SecureContext, type SecureContextOptions } from "node:tls";

const mostRemembered = 200;
const remembered = new Map<string, SecureContext>();

/** Reading keys takes longer than a handshake, and most connections bring the same ones. */
export function secureContextOf(options: SecureContextOptions): SecureContext {
  const id = JSON.stringify(options);
  const context = remembered.get(id) ?? createSecureContext(options);
  if (remembered.size >= mostRemembered) remembered.clear();
  remembered.set(id, context);
  return context;
}
