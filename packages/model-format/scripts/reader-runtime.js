// What generated decoders use of protobufjs/minimal.js.
import Reader from "protobufjs/src/reader.js";
import BufferReader from "protobufjs/src/reader_buffer.js";
import util from "protobufjs/src/util/minimal.js";

Reader._configure(BufferReader);

export default { Reader, util, roots: {} };
