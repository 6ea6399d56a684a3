/** What we use of the MQTT codec, which has no types of its own. */

declare module "u8-mqtt-packet/esm/codec_bind.js" {
  type Packet = { type: string; payload?: Uint8Array<ArrayBuffer>; answers: number[] };
  export default function codec(
    level: number,
    packets: unknown,
    methods: object,
  ): {
    encode_pkt(type: string, packet?: object): Uint8Array<ArrayBuffer>;
    decode_pkt(bytes: Uint8Array): Packet | undefined;
  };
}

declare module "u8-mqtt-packet/esm/codec_v4_client.js";
