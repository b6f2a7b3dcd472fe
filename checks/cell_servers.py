"""Real MQTT, Modbus and OPC UA servers on this computer, each with a client that plays the cell's part.

`python cell_servers.py modbus PORT` runs one of the two that are Python libraries.
"""

import asyncio
import contextlib
import json
import logging
import shutil
import socket
import struct
import subprocess
import sys
import time

MOSQUITTO = shutil.which("mosquitto") or shutil.which("/usr/sbin/mosquitto")
logging.getLogger("pymodbus").setLevel(logging.CRITICAL)
logging.getLogger("asyncua").setLevel(logging.CRITICAL)


class Server:
    """`send` takes whether the arc burns, and °C. Text stands for a value that is malformed."""

    def __init__(self, folder):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.folder, self.port = folder, free.getsockname()[1]
        self.process = self.client = None

    def command(self):
        return [sys.executable, __file__, type(self).__name__.lower(), str(self.port)]

    def start(self):
        self.process = subprocess.Popen(self.command(), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        while self.process.poll() is None:
            with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
                return self.connect()
            time.sleep(0.05)
        raise OSError(f"{self.command()} did not start")

    def kill(self):
        client, self.client = self.client, None
        self.process.kill()
        self.process.wait()
        with contextlib.suppress(Exception):
            self.close(client)


class Mqtt(Server):
    def __init__(self, folder):
        super().__init__(folder)
        self.count, self.topics, self.stamp_s = 0, set(), time.time

    def command(self):
        (self.folder / "mosquitto.conf").write_text(f"listener {self.port} 127.0.0.1\nallow_anonymous true\n")
        return [MOSQUITTO, "-c", self.folder / "mosquitto.conf"]

    def wiring(self):
        return f"""link.cell = {{ mqtt = "127.0.0.1:{self.port}", time_field = "t", time_unit = "ms" }}
arc = {{ link = "cell", topic = "cell/data", field = "welder.arc" }}
thermometer = [{{ name = "plate", from = {{ link = "cell", topic = "cell/data", field = "tc", unit = "K" }} }}]
may_weld = {{ to = {{ link = "cell", topic = "cell/go" }}, watchdog = true }}"""

    def connect(self):
        from paho.mqtt import client as mqtt

        def hear(_client, _data, message):
            self.topics.add(message.topic)
            self.count = int(message.payload) if message.topic == "cell/go" else self.count

        client = mqtt.Client(mqtt.CallbackAPIVersion.VERSION2)
        client.on_message = hear
        client.connect("127.0.0.1", self.port)
        client.subscribe("#")
        client.loop_start()
        self.client = client

    def close(self, client):
        client.disconnect()
        client.loop_stop()

    def send(self, is_on, value_c):
        # Its clock is four hours off.
        message = {"t": 1e3 * (self.stamp_s() + 14_400), "welder": {"arc": is_on}}
        is_text = isinstance(value_c, str)
        self.client.publish("cell/data", value_c if is_text else json.dumps(message | {"tc": value_c + 273.15}))
        return self.count


class Modbus(Server):
    def wiring(self):
        return f"""link.cell = {{ modbus = "127.0.0.1:{self.port}" }}
arc = {{ link = "cell", register = 1, bit = 3 }}
thermometer = [{{ name = "plate", from = {{ link = "cell", register = 2, type = "f32", unit = "F" }} }}]
may_weld = {{ to = {{ link = "cell", register = 9 }}, watchdog = true }}"""

    def connect(self):
        from pymodbus.client import ModbusTcpClient

        self.client = ModbusTcpClient("127.0.0.1", port=self.port, timeout=10, retries=0)

    def close(self, client):
        client.close()

    def send(self, is_on, value_c):
        words = struct.unpack(
            ">HH", struct.pack(">f", float("nan") if isinstance(value_c, str) else 32 + 1.8 * value_c)
        )
        self.client.write_registers(1, [0x1001 | is_on << 3, *words])
        return self.client.read_holding_registers(9).registers[0]


class OpcUa(Server):
    def wiring(self):
        return f"""link.cell = {{ opcua = "opc.tcp://127.0.0.1:{self.port}" }}
arc = {{ link = "cell", node = "ns=1;s=PROCESS_ACTIVE" }}
thermometer = [{{ name = "plate", from = {{ link = "cell", node = "ns=1;s=PLATE" }} }}]
may_weld = {{ to = {{ link = "cell", node = "ns=1;s=GO" }}, watchdog = true }}"""

    def connect(self):
        from asyncua.sync import Client

        client = Client(f"opc.tcp://127.0.0.1:{self.port}", timeout=10, watchdog_intervall=60)
        client.connect()
        self.client = client

    def close(self, client):
        client.tloop.stop()

    def send(self, is_on, value_c):
        from asyncua import ua

        arc, plate, go = (self.client.get_node(ua.NodeId(name, 1)) for name in ("PROCESS_ACTIVE", "PLATE", "GO"))
        failed = ua.DataValue(ua.Variant(20.0, ua.VariantType.Double), ua.StatusCode(ua.StatusCodes.BadSensorFailure))
        value = failed if isinstance(value_c, str) else ua.DataValue(ua.Variant(float(value_c), ua.VariantType.Double))
        arc.write_attribute(ua.AttributeIds.Value, ua.DataValue(ua.Variant(is_on, ua.VariantType.Boolean)))
        plate.write_attribute(ua.AttributeIds.Value, value)
        return go.read_value()


async def serve_modbus(port):
    from pymodbus.server import ModbusTcpServer
    from pymodbus.simulator import DataType, SimData, SimDevice

    device = SimDevice(1, simdata=[SimData(0, count=16, datatype=DataType.REGISTERS)])
    await ModbusTcpServer(device, address=("127.0.0.1", port)).serve_forever()


async def serve_opcua(port):
    from asyncua import Server, ua

    server = Server()
    await server.init()
    server.set_endpoint(f"opc.tcp://127.0.0.1:{port}")
    server.set_security_policy([ua.SecurityPolicyType.NoSecurity])
    for name, kind, first in [("PROCESS_ACTIVE", "Boolean", False), ("PLATE", "Double", 0.0), ("GO", "Int16", 0)]:
        value = ua.Variant(first, ua.VariantType[kind])
        node = await server.nodes.objects.add_variable_with_id(ua.NodeId(name, 1), ua.QualifiedName(name, 1), value)
        await node.set_writable()
        # Until the cell has written them, the signals have no value.
        if name != "GO":
            waiting = ua.DataValue(value, ua.StatusCode(ua.StatusCodes.BadWaitingForInitialData))
            await server.write_attribute_value(node.nodeid, waiting)
    async with server:
        await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run({"modbus": serve_modbus, "opcua": serve_opcua}[sys.argv[1]](int(sys.argv[2])))
