OPENQASM 3.0;
// metadata: {"scale": 1.4366876753662334, "classes": ["-1", "1"]}
include "stdgates.inc";
gate multiplexed_ry _gate_q_0 {
  ry(1.9106332362490186) _gate_q_0;
}
gate multiplexed_ry_2 _gate_q_0, _gate_q_1 {
  ry(3.9269908169872414) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-0.7853981633974483) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate amplitudes _gate_q_0, _gate_q_1 {
  multiplexed_ry _gate_q_1;
  multiplexed_ry_2 _gate_q_1, _gate_q_0;
}
gate multiplexed_ry_3 _gate_q_0 {
  ry(1.5707963267948966) _gate_q_0;
}
gate multiplexed_ry_4 _gate_q_0, _gate_q_1 {
  ry(1.5707963267948966) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(0.7119105680656957) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_5 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(1.570796326794897) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(0.36548975596819255) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(2.220446049250313e-16) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(0.5299027897489261) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
}
gate sine_clock _gate_q_0, _gate_q_1, _gate_q_2 {
  multiplexed_ry_3 _gate_q_2;
  multiplexed_ry_4 _gate_q_2, _gate_q_1;
  multiplexed_ry_5 _gate_q_1, _gate_q_2, _gate_q_0;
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
gate multiplexed_ry_6 _gate_q_0, _gate_q_1 {
  ry(0.39269908169872414) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-0.39269908169872414) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_7 _gate_q_0, _gate_q_1 {
  ry(0.7853981633974483) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-0.7853981633974483) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_8 _gate_q_0, _gate_q_1 {
  ry(1.5707963267948966) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-1.5707963267948966) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate qram_rotation _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5 {
  qram _gate_q_0, _gate_q_2, _gate_q_3, _gate_q_4;
  multiplexed_ry_6 _gate_q_2, _gate_q_1;
  multiplexed_ry_7 _gate_q_3, _gate_q_1;
  multiplexed_ry_8 _gate_q_4, _gate_q_1;
  qram _gate_q_0, _gate_q_2, _gate_q_3, _gate_q_4;
}
gate qram_norms _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5 {
  multiplexed_ry_3 _gate_q_1;
  qram_rotation _gate_q_1, _gate_q_0, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5;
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
gate qram_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5 {
  h _gate_q_2;
  h _gate_q_3;
  route_address_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_4, _gate_q_5;
  route_bus_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_4, _gate_q_5;
  z _gate_q_5;
  cz _gate_q_0, _gate_q_2;
  cz _gate_q_4, _gate_q_5;
  route_bus_dg_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_4, _gate_q_5;
  route_bus_2 _gate_q_0, _gate_q_1, _gate_q_3, _gate_q_4, _gate_q_5;
  cz _gate_q_4, _gate_q_5;
  route_bus_dg_2 _gate_q_0, _gate_q_1, _gate_q_3, _gate_q_4, _gate_q_5;
  route_address_dg_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_4, _gate_q_5;
  h _gate_q_2;
  h _gate_q_3;
}
gate qram_rotation_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8 {
  qram_2 _gate_q_0, _gate_q_1, _gate_q_3, _gate_q_4, _gate_q_7, _gate_q_8;
  multiplexed_ry_6 _gate_q_3, _gate_q_2;
  multiplexed_ry_7 _gate_q_4, _gate_q_2;
  qram_2 _gate_q_0, _gate_q_1, _gate_q_3, _gate_q_4, _gate_q_7, _gate_q_8;
}
gate route_address_3 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10 {
  router_swap _gate_q_2, _gate_q_1, _gate_q_6;
  router_swap _gate_q_2, _gate_q_0, _gate_q_7;
  router_swap _gate_q_1, _gate_q_0, _gate_q_4;
  router_swap _gate_q_6, _gate_q_7, _gate_q_9;
}
gate route_bus_3 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10 {
  router_swap _gate_q_2, _gate_q_3, _gate_q_8;
  router_swap _gate_q_1, _gate_q_3, _gate_q_5;
  router_swap _gate_q_6, _gate_q_8, _gate_q_10;
}
gate route_bus_dg_3 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10 {
  router_swap _gate_q_6, _gate_q_8, _gate_q_10;
  router_swap _gate_q_1, _gate_q_3, _gate_q_5;
  router_swap _gate_q_2, _gate_q_3, _gate_q_8;
}
gate route_address_dg_3 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10 {
  router_swap _gate_q_6, _gate_q_7, _gate_q_9;
  router_swap _gate_q_1, _gate_q_0, _gate_q_4;
  router_swap _gate_q_2, _gate_q_0, _gate_q_7;
  router_swap _gate_q_2, _gate_q_1, _gate_q_6;
}
gate qram_3 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13 {
  h _gate_q_3;
  h _gate_q_4;
  h _gate_q_5;
  h _gate_q_6;
  route_address_3 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13;
  route_bus_3 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13;
  z _gate_q_8;
  z _gate_q_11;
  z _gate_q_13;
  route_bus_dg_3 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13;
  route_bus_3 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_4, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13;
  z _gate_q_13;
  route_bus_dg_3 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_4, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13;
  route_bus_3 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_5, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13;
  z _gate_q_11;
  z _gate_q_13;
  cz _gate_q_7, _gate_q_8;
  cz _gate_q_10, _gate_q_11;
  route_bus_dg_3 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_5, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13;
  route_bus_3 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13;
  z _gate_q_11;
  cz _gate_q_10, _gate_q_11;
  cz _gate_q_12, _gate_q_13;
  route_bus_dg_3 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13;
  route_address_dg_3 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13;
  h _gate_q_3;
  h _gate_q_4;
  h _gate_q_5;
  h _gate_q_6;
}
gate multiplexed_ry_9 _gate_q_0, _gate_q_1 {
  ry(3.141592653589793) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-3.141592653589793) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate qram_rotation_3 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14 {
  qram_3 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14;
  multiplexed_ry_6 _gate_q_4, _gate_q_3;
  multiplexed_ry_7 _gate_q_5, _gate_q_3;
  multiplexed_ry_8 _gate_q_6, _gate_q_3;
  multiplexed_ry_9 _gate_q_7, _gate_q_3;
  qram_3 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14;
}
gate qram_row_loader _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14 {
  qram_rotation_2 _gate_q_0, _gate_q_1, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9;
  qram_rotation_3 _gate_q_3, _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14;
}
gate kernel_copy _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14 {
  qram_norms _gate_q_0, _gate_q_1, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7;
  qram_row_loader _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14;
}
gate partial_swap _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5 {
  cx _gate_q_1, _gate_q_3;
  h _gate_q_1;
  rccx _gate_q_1, _gate_q_3, _gate_q_5;
  cx _gate_q_2, _gate_q_4;
  h _gate_q_2;
  rccx _gate_q_2, _gate_q_4, _gate_q_5;
  crz(0.004091205211726384) _gate_q_0, _gate_q_5;
  rccx _gate_q_2, _gate_q_4, _gate_q_5;
  h _gate_q_2;
  cx _gate_q_2, _gate_q_4;
  rccx _gate_q_1, _gate_q_3, _gate_q_5;
  h _gate_q_1;
  cx _gate_q_1, _gate_q_3;
}
gate ridge_phase _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  x _gate_q_1;
  x _gate_q_2;
  rccx _gate_q_1, _gate_q_2, _gate_q_3;
  x _gate_q_3;
  cp(0.030598534201954398) _gate_q_0, _gate_q_3;
  cx _gate_q_1, _gate_q_0;
  cx _gate_q_0, _gate_q_3;
  cx _gate_q_1, _gate_q_0;
  cx _gate_q_0, _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  cp(-0.03125) _gate_q_0, _gate_q_3;
  x _gate_q_3;
  rccx _gate_q_1, _gate_q_2, _gate_q_3;
  x _gate_q_2;
  x _gate_q_1;
}
gate multiplexed_ry_10 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(-1.1780972450961724) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(-0.39269908169872414) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(0.39269908169872414) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(1.1780972450961724) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
}
gate multiplexed_ry_11 _gate_q_0, _gate_q_1 {
  ry(-0.9553166181245093) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(0.9553166181245093) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate amplitudes_dg _gate_q_0, _gate_q_1, _gate_q_2 {
  multiplexed_ry_10 _gate_q_0, _gate_q_2, _gate_q_1;
  multiplexed_ry_11 _gate_q_0, _gate_q_2;
}
gate uniform_rows_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  amplitudes_dg _gate_q_0, _gate_q_1, _gate_q_2;
}
gate multiplexed_ry_12 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(0.0005641859308041946) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-0.0005641859308041946) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(0.0005641859308041946) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-0.0005641859308041946) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
}
gate multiplexed_ry_13 _gate_q_0, _gate_q_1 {
  ry(0.9553166181245093) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-0.9553166181245093) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_14 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(1.1780972450961724) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(0.39269908169872414) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-0.39269908169872414) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(-1.1780972450961724) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
}
gate amplitudes_2 _gate_q_0, _gate_q_1, _gate_q_2 {
  multiplexed_ry_13 _gate_q_0, _gate_q_2;
  multiplexed_ry_14 _gate_q_0, _gate_q_2, _gate_q_1;
}
gate uniform_rows _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  amplitudes_2 _gate_q_0, _gate_q_1, _gate_q_2;
}
gate star_graph _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4 {
  x _gate_q_3;
  x _gate_q_1;
  x _gate_q_2;
  rccx _gate_q_1, _gate_q_2, _gate_q_4;
  cx _gate_q_4, _gate_q_3;
  rccx _gate_q_1, _gate_q_2, _gate_q_4;
  x _gate_q_2;
  x _gate_q_1;
  uniform_rows_dg _gate_q_3, _gate_q_1, _gate_q_2, _gate_q_4;
  s _gate_q_3;
  x _gate_q_1;
  x _gate_q_2;
  rccx _gate_q_1, _gate_q_2, _gate_q_4;
  multiplexed_ry_12 _gate_q_0, _gate_q_4, _gate_q_3;
  rccx _gate_q_1, _gate_q_2, _gate_q_4;
  x _gate_q_2;
  x _gate_q_1;
  sdg _gate_q_3;
  uniform_rows _gate_q_3, _gate_q_1, _gate_q_2, _gate_q_4;
  x _gate_q_1;
  x _gate_q_2;
  rccx _gate_q_1, _gate_q_2, _gate_q_4;
  cx _gate_q_4, _gate_q_3;
  rccx _gate_q_1, _gate_q_2, _gate_q_4;
  x _gate_q_2;
  x _gate_q_1;
  x _gate_q_3;
}
gate qft _gate_q_0, _gate_q_1, _gate_q_2 {
  h _gate_q_2;
  cp(1.5707963267948966) _gate_q_2, _gate_q_1;
  cp(0.7853981633974483) _gate_q_2, _gate_q_0;
  h _gate_q_1;
  cp(1.5707963267948966) _gate_q_1, _gate_q_0;
  h _gate_q_0;
  swap _gate_q_0, _gate_q_2;
}
gate multiplexed_ry_15 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  ry(-0.0631700637855197) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(-0.0631700637855197) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  ry(-0.678649772455907) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(0.5523096448848677) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
  ry(-0.19862932401362984) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(-0.19862932401362976) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  ry(-0.6303471665398401) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(1.2802860697091785) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
}
gate reciprocal _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  multiplexed_ry_15 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3;
}
gate qft_dg _gate_q_0, _gate_q_1, _gate_q_2 {
  swap _gate_q_0, _gate_q_2;
  h _gate_q_0;
  cp(-1.5707963267948966) _gate_q_1, _gate_q_0;
  h _gate_q_1;
  cp(-0.7853981633974483) _gate_q_2, _gate_q_0;
  cp(-1.5707963267948966) _gate_q_2, _gate_q_1;
  h _gate_q_2;
}
gate multiplexed_ry_16 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(-0.0005641859308041946) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(0.0005641859308041946) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(-0.0005641859308041946) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(0.0005641859308041946) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
}
gate star_graph_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4 {
  x _gate_q_3;
  x _gate_q_1;
  x _gate_q_2;
  rccx _gate_q_1, _gate_q_2, _gate_q_4;
  cx _gate_q_4, _gate_q_3;
  rccx _gate_q_1, _gate_q_2, _gate_q_4;
  x _gate_q_2;
  x _gate_q_1;
  uniform_rows_dg _gate_q_3, _gate_q_1, _gate_q_2, _gate_q_4;
  s _gate_q_3;
  x _gate_q_1;
  x _gate_q_2;
  rccx _gate_q_1, _gate_q_2, _gate_q_4;
  multiplexed_ry_16 _gate_q_0, _gate_q_4, _gate_q_3;
  rccx _gate_q_1, _gate_q_2, _gate_q_4;
  x _gate_q_2;
  x _gate_q_1;
  sdg _gate_q_3;
  uniform_rows _gate_q_3, _gate_q_1, _gate_q_2, _gate_q_4;
  x _gate_q_1;
  x _gate_q_2;
  rccx _gate_q_1, _gate_q_2, _gate_q_4;
  cx _gate_q_4, _gate_q_3;
  rccx _gate_q_1, _gate_q_2, _gate_q_4;
  x _gate_q_2;
  x _gate_q_1;
  x _gate_q_3;
}
gate ridge_phase_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  x _gate_q_1;
  x _gate_q_2;
  rccx _gate_q_1, _gate_q_2, _gate_q_3;
  x _gate_q_3;
  cp(0.031901465798045606) _gate_q_0, _gate_q_3;
  cx _gate_q_1, _gate_q_0;
  cx _gate_q_0, _gate_q_3;
  cx _gate_q_1, _gate_q_0;
  cx _gate_q_0, _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  cp(-0.03125) _gate_q_0, _gate_q_3;
  x _gate_q_3;
  rccx _gate_q_1, _gate_q_2, _gate_q_3;
  x _gate_q_2;
  x _gate_q_1;
}
gate partial_swap_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5 {
  cx _gate_q_1, _gate_q_3;
  h _gate_q_1;
  rccx _gate_q_1, _gate_q_3, _gate_q_5;
  cx _gate_q_2, _gate_q_4;
  h _gate_q_2;
  rccx _gate_q_2, _gate_q_4, _gate_q_5;
  crz(-0.004091205211726384) _gate_q_0, _gate_q_5;
  rccx _gate_q_2, _gate_q_4, _gate_q_5;
  h _gate_q_2;
  cx _gate_q_2, _gate_q_4;
  rccx _gate_q_1, _gate_q_3, _gate_q_5;
  h _gate_q_1;
  cx _gate_q_1, _gate_q_3;
}
gate multiplexed_ry_17 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(-1.570796326794897) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-0.36548975596819255) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(-2.220446049250313e-16) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-0.5299027897489261) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
}
gate multiplexed_ry_18 _gate_q_0, _gate_q_1 {
  ry(-1.5707963267948966) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-0.7119105680656957) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_19 _gate_q_0 {
  ry(-1.5707963267948966) _gate_q_0;
}
gate sine_clock_dg _gate_q_0, _gate_q_1, _gate_q_2 {
  multiplexed_ry_17 _gate_q_1, _gate_q_2, _gate_q_0;
  multiplexed_ry_18 _gate_q_2, _gate_q_1;
  multiplexed_ry_19 _gate_q_2;
}
qubit[1] flag;
qubit[3] clock;
qubit[2] index;
qubit[2] copy;
qubit[2] feature;
qubit[11] work;
amplitudes index[0], index[1];
sine_clock clock[0], clock[1], clock[2];
for int[64] _ in [0:999] {
  kernel_copy copy[0], copy[1], feature[0], feature[1], work[0], work[1], work[2], work[3], work[4], work[5], work[6], work[7], work[8], work[9], work[10];
  reset feature[0];
  reset feature[1];
  partial_swap clock[0], index[0], index[1], copy[0], copy[1], feature[0];
  reset copy[0];
  reset copy[1];
  ridge_phase clock[0], index[0], index[1], copy[0];
  star_graph clock[0], index[0], index[1], copy[0], copy[1];
  reset copy[0];
  reset copy[1];
  reset feature[0];
}
for int[64] _ in [0:1999] {
  kernel_copy copy[0], copy[1], feature[0], feature[1], work[0], work[1], work[2], work[3], work[4], work[5], work[6], work[7], work[8], work[9], work[10];
  reset feature[0];
  reset feature[1];
  partial_swap clock[1], index[0], index[1], copy[0], copy[1], feature[0];
  reset copy[0];
  reset copy[1];
  ridge_phase clock[1], index[0], index[1], copy[0];
  star_graph clock[1], index[0], index[1], copy[0], copy[1];
  reset copy[0];
  reset copy[1];
  reset feature[0];
}
for int[64] _ in [0:3999] {
  kernel_copy copy[0], copy[1], feature[0], feature[1], work[0], work[1], work[2], work[3], work[4], work[5], work[6], work[7], work[8], work[9], work[10];
  reset feature[0];
  reset feature[1];
  partial_swap clock[2], index[0], index[1], copy[0], copy[1], feature[0];
  reset copy[0];
  reset copy[1];
  ridge_phase clock[2], index[0], index[1], copy[0];
  star_graph clock[2], index[0], index[1], copy[0], copy[1];
  reset copy[0];
  reset copy[1];
  reset feature[0];
}
qft clock[0], clock[1], clock[2];
reciprocal clock[0], clock[1], clock[2], flag[0];
qft_dg clock[0], clock[1], clock[2];
for int[64] _ in [0:3999] {
  star_graph_2 clock[2], index[0], index[1], copy[0], copy[1];
  ridge_phase_2 clock[2], index[0], index[1], copy[0];
  kernel_copy copy[0], copy[1], feature[0], feature[1], work[0], work[1], work[2], work[3], work[4], work[5], work[6], work[7], work[8], work[9], work[10];
  reset feature[0];
  reset feature[1];
  partial_swap_2 clock[2], index[0], index[1], copy[0], copy[1], feature[0];
  reset copy[0];
  reset copy[1];
  reset feature[0];
}
for int[64] _ in [0:1999] {
  star_graph_2 clock[1], index[0], index[1], copy[0], copy[1];
  ridge_phase_2 clock[1], index[0], index[1], copy[0];
  kernel_copy copy[0], copy[1], feature[0], feature[1], work[0], work[1], work[2], work[3], work[4], work[5], work[6], work[7], work[8], work[9], work[10];
  reset feature[0];
  reset feature[1];
  partial_swap_2 clock[1], index[0], index[1], copy[0], copy[1], feature[0];
  reset copy[0];
  reset copy[1];
  reset feature[0];
}
for int[64] _ in [0:999] {
  star_graph_2 clock[0], index[0], index[1], copy[0], copy[1];
  ridge_phase_2 clock[0], index[0], index[1], copy[0];
  kernel_copy copy[0], copy[1], feature[0], feature[1], work[0], work[1], work[2], work[3], work[4], work[5], work[6], work[7], work[8], work[9], work[10];
  reset feature[0];
  reset feature[1];
  partial_swap_2 clock[0], index[0], index[1], copy[0], copy[1], feature[0];
  reset copy[0];
  reset copy[1];
  reset feature[0];
}
sine_clock_dg clock[0], clock[1], clock[2];
