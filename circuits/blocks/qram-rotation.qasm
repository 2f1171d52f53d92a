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
gate qram _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6 {
  h _gate_q_2;
  h _gate_q_3;
  h _gate_q_4;
  route_address _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_5, _gate_q_6;
  route_bus _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_5, _gate_q_6;
  z _gate_q_2;
  z _gate_q_6;
  cz _gate_q_5, _gate_q_6;
  route_bus_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_5, _gate_q_6;
  route_bus _gate_q_0, _gate_q_1, _gate_q_3, _gate_q_5, _gate_q_6;
  cz _gate_q_0, _gate_q_3;
  route_bus_dg _gate_q_0, _gate_q_1, _gate_q_3, _gate_q_5, _gate_q_6;
  route_bus _gate_q_0, _gate_q_1, _gate_q_4, _gate_q_5, _gate_q_6;
  cz _gate_q_0, _gate_q_4;
  route_bus_dg _gate_q_0, _gate_q_1, _gate_q_4, _gate_q_5, _gate_q_6;
  route_address_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_5, _gate_q_6;
  h _gate_q_2;
  h _gate_q_3;
  h _gate_q_4;
}
gate multiplexed_ry _gate_q_0, _gate_q_1 {
  ry(0.7853981633974483) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-0.7853981633974483) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_2 _gate_q_0, _gate_q_1 {
  ry(1.5707963267948966) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-1.5707963267948966) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_3 _gate_q_0, _gate_q_1 {
  ry(3.141592653589793) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-3.141592653589793) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate qram_rotation _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7 {
  qram _gate_q_0, _gate_q_1, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7;
  multiplexed_ry _gate_q_3, _gate_q_2;
  multiplexed_ry_2 _gate_q_4, _gate_q_2;
  multiplexed_ry_3 _gate_q_5, _gate_q_2;
  qram _gate_q_0, _gate_q_1, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7;
}
qubit[2] select;
qubit[1] target;
qubit[5] work;
qram_rotation select[0], select[1], target[0], work[0], work[1], work[2], work[3], work[4];
