import { endpointSlices, namespaces, services } from "../../client/built-in-types.ts";
import type { Manager } from "../../client/machinery/manager.ts";
import type { Station } from "../station.ts";
import { dnsPacket, dnsPort, framed, onMessages, responseCodes } from "./messages.ts";
import { type Directory, lookUp } from "./records.ts";

const largest = { datagram: 512, message: 65_535 };

async function watchDirectory(manager: Manager): Promise<Directory> {
  const allServices = manager.informer(services);
  const allSlices = manager.informer(endpointSlices);
  const allNamespaces = manager.informer(namespaces);
  await manager.start();
  return {
    hasNamespace: (name) => allNamespaces.lister.get(name) !== undefined,
    services: (namespace) => allServices.lister.list(namespace),
    slicesOf: ({ metadata: { name, namespace } }) =>
      allSlices.lister
        .list(namespace)
        .filter(({ metadata }) => metadata.labels?.["kubernetes.io/service-name"] === name),
  };
}

/** What does not fit is left off, and a flag sends the client to TCP. Throws for what is no query. */
function responseTo(query: Buffer, directory: Directory, room: number): Buffer {
  const { decode, encode, encodingLength, AUTHORITATIVE_ANSWER, TRUNCATED_RESPONSE } = dnsPacket();
  const { id, questions = [] } = decode(query);
  const { code, answers } = lookUp(questions[0]?.name ?? "", questions[0]?.type ?? "", directory);
  const response = {
    id,
    type: "response" as const,
    flags: AUTHORITATIVE_ANSWER | responseCodes[code],
    questions,
    answers,
  };
  while (encodingLength(response) > room && answers.pop()) response.flags |= TRUNCATED_RESPONSE;
  return encode(response);
}

/** The cluster's name server. It begins to watch the API when it is first asked. */
export function runNameServer(manager: Manager, station: Station): void {
  let directory: Promise<Directory> | undefined;
  const respond = (query: Buffer, room: number, send: (response: Buffer) => void): void => {
    directory ??= watchDirectory(manager);
    directory.then((known) => send(responseTo(query, known, room))).catch(() => {});
  };
  station.bind(dnsPort, (query, answer) => respond(query, largest.datagram, answer));
  station.listen(dnsPort, (socket) =>
    onMessages(socket, (query) => respond(query, largest.message, (response) => socket.write(framed(response)))),
  );
}
