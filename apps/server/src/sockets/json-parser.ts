import { Decoder, Encoder, type Packet, PacketType } from 'socket.io-parser';

/** Writes what the stock encoder would, without first searching every message for binary data, which Brink never sends. */
class JsonEncoder extends Encoder {
  override encode(packet: Packet): string[] {
    const { type, nsp, id, data } = packet;
    const isMessage = (type === PacketType.EVENT || type === PacketType.ACK) && nsp === '/';
    return isMessage ? [`${type}${id ?? ''}${JSON.stringify(data)}`] : super.encode(packet);
  }
}

export const jsonParser = { Encoder: JsonEncoder, Decoder };
