// The header blocks of SPDY/3. All blocks of one direction are one zlib stream, which starts from a fixed dictionary.
import { constants, deflateRawSync, inflateRawSync } from "node:zlib";

export type Headers = Record<string, string>;

function counted(count: number, ...parts: Buffer[]): Buffer {
  const head = Buffer.alloc(4);
  head.writeUInt32BE(count);
  return Buffer.concat([head, ...parts]);
}

function sized(text: string): Buffer {
  return counted(Buffer.byteLength(text), Buffer.from(text));
}

/** As section 2.6.10.1 of the protocol's draft gives it. */
const dictionary: Buffer = Buffer.concat([
  ...[
    "options,head,post,put,delete,trace,accept,accept-charset,accept-encoding,accept-language,accept-ranges,age,allow",
    "authorization,cache-control,connection,content-base,content-encoding,content-language,content-length",
    "content-location,content-md5,content-range,content-type,date,etag,expect,expires,from,host,if-match",
    "if-modified-since,if-none-match,if-range,if-unmodified-since,last-modified,location,max-forwards,pragma",
    "proxy-authenticate,proxy-authorization,range,referer,retry-after,server,te,trailer,transfer-encoding,upgrade",
    "user-agent,vary,via,warning,www-authenticate,method,get,status,200 OK,version,HTTP/1.1,url,public,set-cookie",
    "keep-alive,origin",
  ].flatMap((line) => line.split(",").map(sized)),
  ...[
    "100101201202205206300302303304305306307402405406407408409410411412413414415416417502504505",
    "203 Non-Authoritative Information204 No Content301 Moved Permanently400 Bad Request401 Unauthorized403 Forbidden",
    "404 Not Found500 Internal Server Error501 Not Implemented503 Service Unavailable",
    "Jan Feb Mar Apr May Jun Jul Aug Sept Oct Nov Dec 00:00:00 Mon, Tue, Wed, Thu, Fri, Sat, Sun, GMT",
    "chunked,text/html,image/png,image/jpg,image/gif,application/xml,application/xhtml+xml,text/plain,text/javascript,",
    "publicprivatemax-age=gzip,deflate,sdchcharset=utf-8charset=iso-8859-1,utf-,*,enq=0.",
  ].map((line) => Buffer.from(line)),
]);

/** zlib's header, with the dictionary's checksum. */
const opening: Buffer = Buffer.from("78bbe3c6a7c2", "hex");
const windowSize: number = 32 * 1024;
const largestBlock: number = 1024 * 1024;
const finishFlush: number = constants.Z_SYNC_FLUSH;

/** Node keeps no zlib stream between synchronous calls. Each block ends on a byte, so the text so far can stand in for one. */
export class HeaderCodec {
  #hasWritten = false;
  #read: Buffer | undefined;

  encode(headers: Headers): Buffer {
    const entries = Object.entries(headers);
    const block = deflateRawSync(counted(entries.length, ...entries.flat().map(sized)), { finishFlush });
    const isFirst = !this.#hasWritten;
    this.#hasWritten = true;
    return isFirst ? Buffer.concat([opening, block]) : block;
  }

  /** Throws for a malformed block. */
  decode(block: Buffer): Headers {
    const before = this.#read ?? dictionary;
    const options = { dictionary: before, finishFlush, maxOutputLength: largestBlock };
    const bytes = inflateRawSync(this.#read ? block : block.subarray(opening.length), options);
    this.#read = Buffer.concat([before, bytes]).subarray(-windowSize);
    let offset = 4;
    const next = (): string => {
      const start = offset + 4;
      offset = start + bytes.readUInt32BE(offset);
      return bytes.toString("utf8", start, offset);
    };
    const entries: [string, string][] = [];
    while (entries.length < bytes.readUInt32BE(0)) entries.push([next().toLowerCase(), next()]);
    return Object.fromEntries(entries);
  }
}
