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
  router_swap _gate_q_1, _gate_q_2, _gate_q_4;
}
qubit[2] address;
qubit[1] bus;
qubit[2] tree;
route_address address[0], address[1], bus[0], tree[0], tree[1];
