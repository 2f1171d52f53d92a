OPENQASM 3.0;
// metadata: {"classes": ["-1", "1"]}
include "stdgates.inc";
gate rccx _gate_q_0, _gate_q_1, _gate_q_2 {
  h _gate_q_2;
  t _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  tdg _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  t _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  tdg _gate_q_2;
  h _gate_q_2;
}
gate router_swap _gate_q_0, _gate_q_1, _gate_q_2 {
  cx _gate_q_2, _gate_q_1;
  rccx _gate_q_0, _gate_q_1, _gate_q_2;
  cx _gate_q_2, _gate_q_1;
}
gate route_address _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4 {
  router_swap _gate_q_1, _gate_q_0, _gate_q_3;
}
gate route_bus _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4 {
  router_swap _gate_q_1, _gate_q_2, _gate_q_4;
}
gate route_bus_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4 {
  router_swap _gate_q_1, _gate_q_2, _gate_q_4;
}
gate route_address_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4 {
  router_swap _gate_q_1, _gate_q_0, _gate_q_3;
}
gate qram _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4 {
  h _gate_q_2;
  route_address _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4;
  route_bus _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4;
  z _gate_q_2;
  z _gate_q_4;
  cz _gate_q_0, _gate_q_2;
  cz _gate_q_3, _gate_q_4;
  route_bus_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4;
  route_address_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4;
  h _gate_q_2;
}
qubit[2] address;
qubit[1] bus;
qubit[2] work;
qram address[0], address[1], bus[0], work[0], work[1];
