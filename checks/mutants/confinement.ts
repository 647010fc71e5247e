import { type AddressInfo, Server, Socket } from "node:net";

const loopback = /^(localhost|127\.0\.0\.1|::1)$/;

/**
 * A mutant may lose the check that keeps the reference on loopback, or dial a default port that is somebody else's. From
 * now on this process listens only on loopback, and is refused by every port that it does not itself listen on.
 */
export function confine(): void {
  /** Ports, and the paths of Unix sockets. */
  const places = new Set<number | string>();
  const { listen } = Server.prototype;
  Server.prototype.listen = function (this: Server, port: unknown, ...rest: unknown[]): Server {
    this.prependOnceListener("listening", () => {
      const address = this.address() as AddressInfo | string;
      const own = typeof address === "string" ? address : address.port;
      places.add(own);
      this.once("close", () => places.delete(own));
    });
    if ((port as { path?: string } | undefined)?.path) return Reflect.apply(listen, this, [port, ...rest]);
    const callbacks = rest.filter((each) => typeof each === "function");
    return Reflect.apply(listen, this, [Number(port) || 0, "127.0.0.1", ...callbacks]);
  } as typeof listen;
  const { connect } = Socket.prototype;
  Socket.prototype.connect = function (this: Socket, ...args: unknown[]): Socket {
    const [first, second] = args.flat();
    const given = typeof first === "object" ? first : { port: first, host: typeof second === "string" && second };
    const { host, port, path } = given as { host?: string; port?: unknown; path?: string };
    if (path ? places.has(path) : loopback.test(host || "localhost") && places.has(Number(port)))
      return Reflect.apply(connect, this, args);
    const refusal = Object.assign(new Error(`connect ECONNREFUSED ${host}:${port}`), { code: "ECONNREFUSED" });
    // Writes are then held back, as they are while a real attempt is under way.
    Object.assign(this, { connecting: true });
    setImmediate(() => this.destroy(refusal));
    return this;
  } as typeof connect;
}
