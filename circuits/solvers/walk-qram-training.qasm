OPENQASM 3.0;
// metadata: {"weight": -0.07956700495423823, "rounds": 2, "classes": ["-1", "1"]}
include "stdgates.inc";
gate multiplexed_ry _gate_q_0 {
  ry(1.4033482475752073) _gate_q_0;
}
gate multiplexed_ry_2 _gate_q_0, _gate_q_1 {
  ry(3.0655417312441675) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-2.2903483579338064) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate amplitudes _gate_q_0, _gate_q_1 {
  multiplexed_ry _gate_q_1;
  multiplexed_ry_2 _gate_q_1, _gate_q_0;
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
gate qram _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5 {
  h _gate_q_2;
  h _gate_q_3;
  route_address _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_4, _gate_q_5;
  route_bus _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_4, _gate_q_5;
  z _gate_q_5;
  route_bus_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_4, _gate_q_5;
  route_bus _gate_q_0, _gate_q_1, _gate_q_3, _gate_q_4, _gate_q_5;
  cz _gate_q_0, _gate_q_3;
  route_bus_dg _gate_q_0, _gate_q_1, _gate_q_3, _gate_q_4, _gate_q_5;
  route_address_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_4, _gate_q_5;
  h _gate_q_2;
  h _gate_q_3;
}
gate multiplexed_ry_3 _gate_q_0, _gate_q_1 {
  ry(0.39269908169872414) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-0.39269908169872414) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_4 _gate_q_0, _gate_q_1 {
  ry(0.7853981633974483) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-0.7853981633974483) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate qram_rotation _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8 {
  qram _gate_q_0, _gate_q_1, _gate_q_3, _gate_q_4, _gate_q_7, _gate_q_8;
  multiplexed_ry_3 _gate_q_3, _gate_q_2;
  multiplexed_ry_4 _gate_q_4, _gate_q_2;
  qram _gate_q_0, _gate_q_1, _gate_q_3, _gate_q_4, _gate_q_7, _gate_q_8;
}
gate route_address_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10 {
  router_swap _gate_q_2, _gate_q_1, _gate_q_6;
  router_swap _gate_q_2, _gate_q_0, _gate_q_7;
  router_swap _gate_q_1, _gate_q_0, _gate_q_4;
  router_swap _gate_q_6, _gate_q_7, _gate_q_9;
}
gate route_bus_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10 {
  router_swap _gate_q_2, _gate_q_3, _gate_q_8;
  router_swap _gate_q_1, _gate_q_3, _gate_q_5;
  router_swap _gate_q_6, _gate_q_8, _gate_q_10;
}
gate route_bus_dg_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10 {
  router_swap _gate_q_6, _gate_q_8, _gate_q_10;
  router_swap _gate_q_1, _gate_q_3, _gate_q_5;
  router_swap _gate_q_2, _gate_q_3, _gate_q_8;
}
gate route_address_dg_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10 {
  router_swap _gate_q_6, _gate_q_7, _gate_q_9;
  router_swap _gate_q_1, _gate_q_0, _gate_q_4;
  router_swap _gate_q_2, _gate_q_0, _gate_q_7;
  router_swap _gate_q_2, _gate_q_1, _gate_q_6;
}
gate qram_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13 {
  h _gate_q_3;
  h _gate_q_4;
  h _gate_q_5;
  h _gate_q_6;
  route_address_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13;
  route_bus_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13;
  z _gate_q_8;
  z _gate_q_13;
  cz _gate_q_10, _gate_q_11;
  cz _gate_q_12, _gate_q_13;
  route_bus_dg_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13;
  route_bus_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_4, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13;
  z _gate_q_13;
  cz _gate_q_7, _gate_q_8;
  route_bus_dg_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_4, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13;
  route_bus_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_5, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13;
  z _gate_q_11;
  z _gate_q_13;
  cz _gate_q_7, _gate_q_8;
  cz _gate_q_10, _gate_q_11;
  route_bus_dg_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_5, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13;
  route_bus_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13;
  z _gate_q_11;
  cz _gate_q_10, _gate_q_11;
  cz _gate_q_12, _gate_q_13;
  route_bus_dg_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13;
  route_address_dg_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13;
  h _gate_q_3;
  h _gate_q_4;
  h _gate_q_5;
  h _gate_q_6;
}
gate multiplexed_ry_5 _gate_q_0, _gate_q_1 {
  ry(1.5707963267948966) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-1.5707963267948966) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_6 _gate_q_0, _gate_q_1 {
  ry(3.141592653589793) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-3.141592653589793) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate qram_rotation_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14 {
  qram_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14;
  multiplexed_ry_3 _gate_q_4, _gate_q_3;
  multiplexed_ry_4 _gate_q_5, _gate_q_3;
  multiplexed_ry_5 _gate_q_6, _gate_q_3;
  multiplexed_ry_6 _gate_q_7, _gate_q_3;
  qram_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14;
}
gate qram_row_loader _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14 {
  qram_rotation _gate_q_0, _gate_q_1, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9;
  qram_rotation_2 _gate_q_3, _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14;
}
gate walk_start _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14 {
  amplitudes _gate_q_0, _gate_q_1;
  qram_row_loader _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14;
}
gate route_address_3 _gate_q_0, _gate_q_1 {
}
gate route_bus_3 _gate_q_0, _gate_q_1 {
}
gate route_bus_dg_3 _gate_q_0, _gate_q_1 {
}
gate route_address_dg_3 _gate_q_0, _gate_q_1 {
}
gate qram_3 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  h _gate_q_1;
  h _gate_q_2;
  h _gate_q_3;
  route_address_3 _gate_q_0, _gate_q_1;
  route_bus_3 _gate_q_0, _gate_q_1;
  route_bus_dg_3 _gate_q_0, _gate_q_1;
  route_bus_3 _gate_q_0, _gate_q_2;
  cz _gate_q_0, _gate_q_2;
  route_bus_dg_3 _gate_q_0, _gate_q_2;
  route_bus_3 _gate_q_0, _gate_q_3;
  z _gate_q_3;
  cz _gate_q_0, _gate_q_3;
  route_bus_dg_3 _gate_q_0, _gate_q_3;
  route_address_dg_3 _gate_q_0, _gate_q_1;
  h _gate_q_1;
  h _gate_q_2;
  h _gate_q_3;
}
gate multiplexed_ry_7 _gate_q_0, _gate_q_1 {
  ry(-1.5707963267948966) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(1.5707963267948966) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_8 _gate_q_0, _gate_q_1 {
  ry(-0.7853981633974483) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(0.7853981633974483) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_9 _gate_q_0, _gate_q_1 {
  ry(-0.39269908169872414) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(0.39269908169872414) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate qram_rotation_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5 {
  qram_3 _gate_q_0, _gate_q_2, _gate_q_3, _gate_q_4;
  multiplexed_ry_7 _gate_q_4, _gate_q_1;
  multiplexed_ry_8 _gate_q_3, _gate_q_1;
  multiplexed_ry_9 _gate_q_2, _gate_q_1;
  qram_3 _gate_q_0, _gate_q_2, _gate_q_3, _gate_q_4;
}
gate multiplexed_ry_10 _gate_q_0 {
  ry(-1.5707963267948966) _gate_q_0;
}
gate qram_norms_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5 {
  qram_rotation_dg _gate_q_1, _gate_q_0, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5;
  multiplexed_ry_10 _gate_q_1;
}
gate zero_flip _gate_q_0, _gate_q_1 {
  x _gate_q_0;
  cx _gate_q_0, _gate_q_1;
  x _gate_q_0;
}
gate multiplexed_ry_11 _gate_q_0 {
  ry(1.5707963267948966) _gate_q_0;
}
gate qram_rotation_3 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5 {
  qram_3 _gate_q_0, _gate_q_2, _gate_q_3, _gate_q_4;
  multiplexed_ry_3 _gate_q_2, _gate_q_1;
  multiplexed_ry_4 _gate_q_3, _gate_q_1;
  multiplexed_ry_5 _gate_q_4, _gate_q_1;
  qram_3 _gate_q_0, _gate_q_2, _gate_q_3, _gate_q_4;
}
gate qram_norms _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5 {
  multiplexed_ry_11 _gate_q_1;
  qram_rotation_3 _gate_q_1, _gate_q_0, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5;
}
gate reflection _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5 {
  qram_norms_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5;
  ry(-1.5707963267948966) _gate_q_1;
  zero_flip _gate_q_0, _gate_q_1;
  ry(1.5707963267948966) _gate_q_1;
  qram_norms _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5;
}
gate multiplexed_ry_12 _gate_q_0, _gate_q_1 {
  ry(-3.141592653589793) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(3.141592653589793) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate qram_rotation_dg_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14 {
  qram_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14;
  multiplexed_ry_12 _gate_q_7, _gate_q_3;
  multiplexed_ry_7 _gate_q_6, _gate_q_3;
  multiplexed_ry_8 _gate_q_5, _gate_q_3;
  multiplexed_ry_9 _gate_q_4, _gate_q_3;
  qram_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14;
}
gate qram_rotation_dg_3 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8 {
  qram _gate_q_0, _gate_q_1, _gate_q_3, _gate_q_4, _gate_q_7, _gate_q_8;
  multiplexed_ry_8 _gate_q_4, _gate_q_2;
  multiplexed_ry_9 _gate_q_3, _gate_q_2;
  qram _gate_q_0, _gate_q_1, _gate_q_3, _gate_q_4, _gate_q_7, _gate_q_8;
}
gate qram_row_loader_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14 {
  qram_rotation_dg_2 _gate_q_3, _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14;
  qram_rotation_dg_3 _gate_q_0, _gate_q_1, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9;
}
gate reflection_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14 {
  qram_row_loader_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14;
  ry(-1.5707963267948966) _gate_q_3;
  zero_flip _gate_q_2, _gate_q_3;
  ry(1.5707963267948966) _gate_q_3;
  qram_row_loader _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14;
}
gate walk_round _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14 {
  reflection _gate_q_0, _gate_q_1, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7;
  reflection_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14;
}
gate multiplexed_ry_13 _gate_q_0, _gate_q_1 {
  ry(-2.356194490192345) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-0.7853981633974484) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_14 _gate_q_0 {
  ry(-0.7853981633974483) _gate_q_0;
}
gate amplitudes_dg _gate_q_0, _gate_q_1 {
  multiplexed_ry_13 _gate_q_1, _gate_q_0;
  multiplexed_ry_14 _gate_q_1;
}
gate multiplexed_ry_15 _gate_q_0 {
  ry(0.7853981633974483) _gate_q_0;
}
gate multiplexed_ry_16 _gate_q_0, _gate_q_1 {
  ry(2.356194490192345) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(0.7853981633974484) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate amplitudes_2 _gate_q_0, _gate_q_1 {
  multiplexed_ry_15 _gate_q_1;
  multiplexed_ry_16 _gate_q_1, _gate_q_0;
}
gate reflection_3 _gate_q_0, _gate_q_1 {
  amplitudes_dg _gate_q_0, _gate_q_1;
  ry(-1.5707963267948966) _gate_q_1;
  zero_flip _gate_q_0, _gate_q_1;
  ry(1.5707963267948966) _gate_q_1;
  amplitudes_2 _gate_q_0, _gate_q_1;
}
gate walk_readout _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  reflection_3 _gate_q_0, _gate_q_1;
  h _gate_q_0;
  h _gate_q_2;
  h _gate_q_3;
}
bit[1] sign;
bit[2] component;
bit[1] elsewhere;
qubit[2] index;
qubit[2] feature;
qubit[11] work;
walk_start index[0], index[1], feature[0], feature[1], work[0], work[1], work[2], work[3], work[4], work[5], work[6], work[7], work[8], work[9], work[10];
for int[64] _ in [0:1] {
  walk_round index[0], index[1], feature[0], feature[1], work[0], work[1], work[2], work[3], work[4], work[5], work[6], work[7], work[8], work[9], work[10];
}
walk_readout index[0], index[1], feature[0], feature[1];
sign[0] = measure index[0];
component[0] = measure feature[0];
component[1] = measure feature[1];
elsewhere[0] = measure index[1];
gphase(3.141592653589793);
