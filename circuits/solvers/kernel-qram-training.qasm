OPENQASM 3.0;
// metadata: {"exponents": [1.0, 1.0], "classes": ["-1", "1"]}
include "stdgates.inc";
gate route_address _gate_q_0, _gate_q_1 {
}
gate route_bus _gate_q_0, _gate_q_1 {
}
gate route_bus_dg _gate_q_0, _gate_q_1 {
}
gate route_address_dg _gate_q_0, _gate_q_1 {
}
gate qram _gate_q_0, _gate_q_1, _gate_q_2 {
  h _gate_q_1;
  h _gate_q_2;
  route_address _gate_q_0, _gate_q_1;
  route_bus _gate_q_0, _gate_q_1;
  z _gate_q_1;
  route_bus_dg _gate_q_0, _gate_q_1;
  route_bus _gate_q_0, _gate_q_2;
  z _gate_q_2;
  route_bus_dg _gate_q_0, _gate_q_2;
  route_address_dg _gate_q_0, _gate_q_1;
  h _gate_q_1;
  h _gate_q_2;
}
gate multiplexed_ry _gate_q_0, _gate_q_1 {
  ry(0.39269908169872414) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-0.39269908169872414) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_2 _gate_q_0, _gate_q_1 {
  ry(0.7853981633974483) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-0.7853981633974483) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate qram_rotation _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5 {
  qram _gate_q_0, _gate_q_2, _gate_q_3;
  multiplexed_ry _gate_q_2, _gate_q_1;
  multiplexed_ry_2 _gate_q_3, _gate_q_1;
  qram _gate_q_0, _gate_q_2, _gate_q_3;
}
gate qram_row_loader _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5 {
  qram_rotation _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5;
}
gate pair_loader _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5 {
  qram_row_loader _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5;
}
gate norm_evolution _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5 {
  s _gate_q_1;
  pair_loader _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5;
  sdg _gate_q_1;
}
gate norm_estimation _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5 {
  x _gate_q_0;
  h _gate_q_0;
  norm_evolution _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5;
}
gate qram_2 _gate_q_0, _gate_q_1 {
  h _gate_q_1;
  route_address _gate_q_0, _gate_q_1;
  route_bus _gate_q_0, _gate_q_1;
  z _gate_q_1;
  route_bus_dg _gate_q_0, _gate_q_1;
  route_address_dg _gate_q_0, _gate_q_1;
  h _gate_q_1;
}
gate qram_rotation_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5 {
  qram_2 _gate_q_0, _gate_q_2;
  multiplexed_ry _gate_q_2, _gate_q_1;
  qram_2 _gate_q_0, _gate_q_2;
}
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
gate route_address_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4 {
  router_swap _gate_q_1, _gate_q_0, _gate_q_3;
}
gate route_bus_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4 {
  router_swap _gate_q_1, _gate_q_2, _gate_q_4;
}
gate route_bus_dg_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4 {
  router_swap _gate_q_1, _gate_q_2, _gate_q_4;
}
gate route_address_dg_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4 {
  router_swap _gate_q_1, _gate_q_0, _gate_q_3;
}
gate qram_3 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7 {
  h _gate_q_2;
  h _gate_q_3;
  h _gate_q_4;
  h _gate_q_5;
  route_address_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_6, _gate_q_7;
  route_bus_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_6, _gate_q_7;
  z _gate_q_2;
  z _gate_q_7;
  route_bus_dg_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_6, _gate_q_7;
  route_bus_2 _gate_q_0, _gate_q_1, _gate_q_3, _gate_q_6, _gate_q_7;
  route_bus_dg_2 _gate_q_0, _gate_q_1, _gate_q_3, _gate_q_6, _gate_q_7;
  route_bus_2 _gate_q_0, _gate_q_1, _gate_q_4, _gate_q_6, _gate_q_7;
  z _gate_q_7;
  cz _gate_q_0, _gate_q_4;
  cz _gate_q_6, _gate_q_7;
  route_bus_dg_2 _gate_q_0, _gate_q_1, _gate_q_4, _gate_q_6, _gate_q_7;
  route_bus_2 _gate_q_0, _gate_q_1, _gate_q_5, _gate_q_6, _gate_q_7;
  z _gate_q_7;
  cz _gate_q_6, _gate_q_7;
  route_bus_dg_2 _gate_q_0, _gate_q_1, _gate_q_5, _gate_q_6, _gate_q_7;
  route_address_dg_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_6, _gate_q_7;
  h _gate_q_2;
  h _gate_q_3;
  h _gate_q_4;
  h _gate_q_5;
}
gate multiplexed_ry_3 _gate_q_0, _gate_q_1 {
  ry(1.5707963267948966) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-1.5707963267948966) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_4 _gate_q_0, _gate_q_1 {
  ry(3.141592653589793) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-3.141592653589793) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate qram_rotation_3 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8 {
  qram_3 _gate_q_0, _gate_q_1, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8;
  multiplexed_ry _gate_q_3, _gate_q_2;
  multiplexed_ry_2 _gate_q_4, _gate_q_2;
  multiplexed_ry_3 _gate_q_5, _gate_q_2;
  multiplexed_ry_4 _gate_q_6, _gate_q_2;
  qram_3 _gate_q_0, _gate_q_1, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8;
}
gate qram_row_loader_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8 {
  qram_rotation_2 _gate_q_0, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6;
  qram_rotation_3 _gate_q_2, _gate_q_0, _gate_q_1, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8;
}
gate pair_loader_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8 {
  qram_row_loader_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8;
}
gate swap_test _gate_q_0, _gate_q_1, _gate_q_2 {
  h _gate_q_0;
  cswap _gate_q_0, _gate_q_1, _gate_q_2;
  h _gate_q_0;
}
gate distance _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11 {
  norm_estimation _gate_q_1, _gate_q_2, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9;
  h _gate_q_3;
  pair_loader_2 _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11;
  swap_test _gate_q_0, _gate_q_1, _gate_q_3;
}
bit[1] outcome;
qubit[1] test;
qubit[1] norm;
qubit[1] flag;
qubit[1] branch;
qubit[2] feature;
qubit[6] work;
distance test[0], norm[0], flag[0], branch[0], feature[0], feature[1], work[0], work[1], work[2], work[3], work[4], work[5];
outcome[0] = measure test[0];
