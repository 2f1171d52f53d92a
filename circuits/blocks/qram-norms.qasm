OPENQASM 3.0;
// metadata: {"classes": ["-1", "1"]}
include "stdgates.inc";
gate multiplexed_ry _gate_q_0 {
  ry(1.5707963267948966) _gate_q_0;
}
gate route_address _gate_q_0, _gate_q_1 {
}
gate route_bus _gate_q_0, _gate_q_1 {
}
gate route_bus_dg _gate_q_0, _gate_q_1 {
}
gate route_address_dg _gate_q_0, _gate_q_1 {
}
gate qram _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  h _gate_q_1;
  h _gate_q_2;
  h _gate_q_3;
  route_address _gate_q_0, _gate_q_1;
  route_bus _gate_q_0, _gate_q_1;
  route_bus_dg _gate_q_0, _gate_q_1;
  route_bus _gate_q_0, _gate_q_2;
  cz _gate_q_0, _gate_q_2;
  route_bus_dg _gate_q_0, _gate_q_2;
  route_bus _gate_q_0, _gate_q_3;
  z _gate_q_3;
  cz _gate_q_0, _gate_q_3;
  route_bus_dg _gate_q_0, _gate_q_3;
  route_address_dg _gate_q_0, _gate_q_1;
  h _gate_q_1;
  h _gate_q_2;
  h _gate_q_3;
}
gate multiplexed_ry_2 _gate_q_0, _gate_q_1 {
  ry(0.39269908169872414) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-0.39269908169872414) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_3 _gate_q_0, _gate_q_1 {
  ry(0.7853981633974483) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-0.7853981633974483) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_4 _gate_q_0, _gate_q_1 {
  ry(1.5707963267948966) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-1.5707963267948966) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate qram_rotation _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5 {
  qram _gate_q_0, _gate_q_2, _gate_q_3, _gate_q_4;
  multiplexed_ry_2 _gate_q_2, _gate_q_1;
  multiplexed_ry_3 _gate_q_3, _gate_q_1;
  multiplexed_ry_4 _gate_q_4, _gate_q_1;
  qram _gate_q_0, _gate_q_2, _gate_q_3, _gate_q_4;
}
gate qram_norms _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5 {
  multiplexed_ry _gate_q_1;
  qram_rotation _gate_q_1, _gate_q_0, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5;
}
qubit[2] index;
qubit[4] work;
qram_norms index[0], index[1], work[0], work[1], work[2], work[3];
