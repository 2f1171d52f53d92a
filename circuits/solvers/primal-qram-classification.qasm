OPENQASM 3.0;
// metadata: {"offset": 0.3333333333333333, "scale": 0.7627613307425224, "classes": ["-1", "1"]}
include "stdgates.inc";
gate multiplexed_ry _gate_q_0, _gate_q_1 {
  ry(0.42053433528396517) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-0.42053433528396517) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_2 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(-0.5535743588970452) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(-0.5535743588970452) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(0.5535743588970452) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(0.5535743588970452) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
}
gate amplitudes _gate_q_0, _gate_q_1, _gate_q_2 {
  multiplexed_ry _gate_q_0, _gate_q_2;
  multiplexed_ry_2 _gate_q_0, _gate_q_2, _gate_q_1;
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
  cz _gate_q_0, _gate_q_2;
  cz _gate_q_4, _gate_q_5;
  route_bus_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_4, _gate_q_5;
  route_bus _gate_q_0, _gate_q_1, _gate_q_3, _gate_q_4, _gate_q_5;
  z _gate_q_3;
  cz _gate_q_0, _gate_q_3;
  route_bus_dg _gate_q_0, _gate_q_1, _gate_q_3, _gate_q_4, _gate_q_5;
  route_address_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_4, _gate_q_5;
  h _gate_q_2;
  h _gate_q_3;
}
gate multiplexed_ry_3 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(0.19634954084936207) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-0.19634954084936207) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(0.19634954084936207) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-0.19634954084936207) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
}
gate multiplexed_ry_4 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(0.39269908169872414) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-0.39269908169872414) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(0.39269908169872414) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-0.39269908169872414) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
}
gate qram_rotation _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9 {
  qram _gate_q_1, _gate_q_2, _gate_q_4, _gate_q_5, _gate_q_8, _gate_q_9;
  multiplexed_ry_3 _gate_q_0, _gate_q_4, _gate_q_3;
  multiplexed_ry_4 _gate_q_0, _gate_q_5, _gate_q_3;
  qram _gate_q_1, _gate_q_2, _gate_q_4, _gate_q_5, _gate_q_8, _gate_q_9;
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
  z _gate_q_3;
  z _gate_q_11;
  cz _gate_q_7, _gate_q_8;
  cz _gate_q_10, _gate_q_11;
  route_bus_dg_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13;
  route_bus_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_4, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13;
  z _gate_q_11;
  cz _gate_q_0, _gate_q_4;
  route_bus_dg_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_4, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13;
  route_bus_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_5, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13;
  z _gate_q_8;
  z _gate_q_11;
  cz _gate_q_0, _gate_q_5;
  cz _gate_q_7, _gate_q_8;
  route_bus_dg_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_5, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13;
  route_bus_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13;
  z _gate_q_8;
  cz _gate_q_7, _gate_q_8;
  cz _gate_q_10, _gate_q_11;
  route_bus_dg_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13;
  route_address_dg_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13;
  h _gate_q_3;
  h _gate_q_4;
  h _gate_q_5;
  h _gate_q_6;
}
gate multiplexed_ry_5 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(0.7853981633974483) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-0.7853981633974483) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(0.7853981633974483) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-0.7853981633974483) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
}
gate multiplexed_ry_6 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(1.5707963267948966) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-1.5707963267948966) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(1.5707963267948966) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-1.5707963267948966) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
}
gate qram_rotation_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14, _gate_q_15 {
  qram_2 _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14, _gate_q_15;
  multiplexed_ry_3 _gate_q_0, _gate_q_5, _gate_q_4;
  multiplexed_ry_4 _gate_q_0, _gate_q_6, _gate_q_4;
  multiplexed_ry_5 _gate_q_0, _gate_q_7, _gate_q_4;
  multiplexed_ry_6 _gate_q_0, _gate_q_8, _gate_q_4;
  qram_2 _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14, _gate_q_15;
}
gate qram_row_loader _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14, _gate_q_15 {
  qram_rotation _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10;
  qram_rotation_2 _gate_q_0, _gate_q_4, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14, _gate_q_15;
}
gate route_address_3 _gate_q_0, _gate_q_1 {
}
gate route_bus_3 _gate_q_0, _gate_q_1 {
}
gate route_bus_dg_3 _gate_q_0, _gate_q_1 {
}
gate route_address_dg_3 _gate_q_0, _gate_q_1 {
}
gate qram_3 _gate_q_0, _gate_q_1, _gate_q_2 {
  h _gate_q_1;
  h _gate_q_2;
  route_address_3 _gate_q_0, _gate_q_1;
  route_bus_3 _gate_q_0, _gate_q_1;
  route_bus_dg_3 _gate_q_0, _gate_q_1;
  route_bus_3 _gate_q_0, _gate_q_2;
  z _gate_q_2;
  cz _gate_q_0, _gate_q_2;
  route_bus_dg_3 _gate_q_0, _gate_q_2;
  route_address_dg_3 _gate_q_0, _gate_q_1;
  h _gate_q_1;
  h _gate_q_2;
}
gate multiplexed_ry_7 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(-0.39269908169872414) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(0.39269908169872414) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(-0.39269908169872414) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(0.39269908169872414) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
}
gate multiplexed_ry_8 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(-0.19634954084936207) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(0.19634954084936207) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(-0.19634954084936207) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(0.19634954084936207) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
}
gate qram_rotation_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6 {
  qram_3 _gate_q_1, _gate_q_3, _gate_q_4;
  multiplexed_ry_7 _gate_q_0, _gate_q_4, _gate_q_2;
  multiplexed_ry_8 _gate_q_0, _gate_q_3, _gate_q_2;
  qram_3 _gate_q_1, _gate_q_3, _gate_q_4;
}
gate multiplexed_ry_9 _gate_q_0, _gate_q_1 {
  ry(-0.7853981633974483) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(0.7853981633974483) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate qram_norms_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6 {
  qram_rotation_dg _gate_q_0, _gate_q_2, _gate_q_1, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6;
  multiplexed_ry_9 _gate_q_0, _gate_q_2;
}
gate data_encoding _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14, _gate_q_15 {
  qram_row_loader _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14, _gate_q_15;
  qram_norms_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8;
}
gate zero_flip _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  x _gate_q_0;
  x _gate_q_1;
  h _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  tdg _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  t _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  tdg _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  t _gate_q_1;
  t _gate_q_2;
  h _gate_q_2;
  cx _gate_q_0, _gate_q_1;
  t _gate_q_0;
  tdg _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  x _gate_q_0;
  x _gate_q_1;
}
gate multiplexed_ry_10 _gate_q_0 {
  ry(1.5707963267948966) _gate_q_0;
}
gate multiplexed_ry_11 _gate_q_0, _gate_q_1 {
  ry(0.39269908169872414) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-0.39269908169872414) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_12 _gate_q_0, _gate_q_1 {
  ry(0.7853981633974483) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-0.7853981633974483) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate qram_rotation_3 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5 {
  qram_3 _gate_q_0, _gate_q_2, _gate_q_3;
  multiplexed_ry_11 _gate_q_2, _gate_q_1;
  multiplexed_ry_12 _gate_q_3, _gate_q_1;
  qram_3 _gate_q_0, _gate_q_2, _gate_q_3;
}
gate qram_norms _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5 {
  multiplexed_ry_10 _gate_q_1;
  qram_rotation_3 _gate_q_1, _gate_q_0, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5;
}
gate multiplexed_ry_13 _gate_q_0, _gate_q_1 {
  ry(-3.141592653589793) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(3.141592653589793) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_14 _gate_q_0, _gate_q_1 {
  ry(-1.5707963267948966) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(1.5707963267948966) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_15 _gate_q_0, _gate_q_1 {
  ry(-0.39269908169872414) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(0.39269908169872414) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate qram_rotation_dg_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14 {
  qram_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14;
  multiplexed_ry_13 _gate_q_7, _gate_q_3;
  multiplexed_ry_14 _gate_q_6, _gate_q_3;
  multiplexed_ry_9 _gate_q_5, _gate_q_3;
  multiplexed_ry_15 _gate_q_4, _gate_q_3;
  qram_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14;
}
gate qram_rotation_dg_3 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8 {
  qram _gate_q_0, _gate_q_1, _gate_q_3, _gate_q_4, _gate_q_7, _gate_q_8;
  multiplexed_ry_9 _gate_q_4, _gate_q_2;
  multiplexed_ry_15 _gate_q_3, _gate_q_2;
  qram _gate_q_0, _gate_q_1, _gate_q_3, _gate_q_4, _gate_q_7, _gate_q_8;
}
gate qram_row_loader_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14 {
  qram_rotation_dg_2 _gate_q_3, _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14;
  qram_rotation_dg_3 _gate_q_0, _gate_q_1, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9;
}
gate data_encoding_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14 {
  qram_norms _gate_q_0, _gate_q_1, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7;
  qram_row_loader_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14;
}
gate ridge_step_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14, _gate_q_15, _gate_q_16 {
  zero_flip _gate_q_1, _gate_q_2, _gate_q_0, _gate_q_5;
  data_encoding_dg _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14, _gate_q_15, _gate_q_16;
  zero_flip _gate_q_3, _gate_q_4, _gate_q_0, _gate_q_5;
}
gate qram_rotation_4 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8 {
  qram _gate_q_0, _gate_q_1, _gate_q_3, _gate_q_4, _gate_q_7, _gate_q_8;
  multiplexed_ry_11 _gate_q_3, _gate_q_2;
  multiplexed_ry_12 _gate_q_4, _gate_q_2;
  qram _gate_q_0, _gate_q_1, _gate_q_3, _gate_q_4, _gate_q_7, _gate_q_8;
}
gate multiplexed_ry_16 _gate_q_0, _gate_q_1 {
  ry(1.5707963267948966) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-1.5707963267948966) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_17 _gate_q_0, _gate_q_1 {
  ry(3.141592653589793) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-3.141592653589793) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate qram_rotation_5 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14 {
  qram_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14;
  multiplexed_ry_11 _gate_q_4, _gate_q_3;
  multiplexed_ry_12 _gate_q_5, _gate_q_3;
  multiplexed_ry_16 _gate_q_6, _gate_q_3;
  multiplexed_ry_17 _gate_q_7, _gate_q_3;
  qram_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14;
}
gate qram_row_loader_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14 {
  qram_rotation_4 _gate_q_0, _gate_q_1, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9;
  qram_rotation_5 _gate_q_3, _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14;
}
gate qram_rotation_dg_4 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5 {
  qram_3 _gate_q_0, _gate_q_2, _gate_q_3;
  multiplexed_ry_9 _gate_q_3, _gate_q_1;
  multiplexed_ry_15 _gate_q_2, _gate_q_1;
  qram_3 _gate_q_0, _gate_q_2, _gate_q_3;
}
gate multiplexed_ry_18 _gate_q_0 {
  ry(-1.5707963267948966) _gate_q_0;
}
gate qram_norms_dg_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5 {
  qram_rotation_dg_4 _gate_q_1, _gate_q_0, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5;
  multiplexed_ry_18 _gate_q_1;
}
gate data_encoding_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14 {
  qram_row_loader_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14;
  qram_norms_dg_2 _gate_q_0, _gate_q_1, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7;
}
gate ridge_step _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14, _gate_q_15, _gate_q_16 {
  zero_flip _gate_q_3, _gate_q_4, _gate_q_0, _gate_q_5;
  data_encoding_2 _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14, _gate_q_15, _gate_q_16;
  zero_flip _gate_q_1, _gate_q_2, _gate_q_0, _gate_q_5;
}
gate ridge _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14, _gate_q_15, _gate_q_16, _gate_q_17 {
  h _gate_q_1;
  data_encoding _gate_q_0, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14, _gate_q_15, _gate_q_16, _gate_q_17;
  zero_flip _gate_q_2, _gate_q_3, _gate_q_1, _gate_q_6;
  crz(-3.833128052843562) _gate_q_0, _gate_q_1;
  ridge_step_dg _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14, _gate_q_15, _gate_q_16, _gate_q_17;
  crz(-1.6559386152410074) _gate_q_0, _gate_q_1;
  ridge_step _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14, _gate_q_15, _gate_q_16, _gate_q_17;
  crz(-1.6559386152410074) _gate_q_0, _gate_q_1;
  ridge_step_dg _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14, _gate_q_15, _gate_q_16, _gate_q_17;
  crz(-3.833128052843562) _gate_q_0, _gate_q_1;
  ridge_step _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14, _gate_q_15, _gate_q_16, _gate_q_17;
  crz(-2.538057743115157) _gate_q_0, _gate_q_1;
  zero_flip _gate_q_2, _gate_q_3, _gate_q_1, _gate_q_6;
  h _gate_q_1;
}
gate zero_flip_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4 {
  x _gate_q_1;
  x _gate_q_2;
  x _gate_q_3;
  h _gate_q_4;
  cx _gate_q_3, _gate_q_2;
  x _gate_q_3;
  x _gate_q_3;
  cx _gate_q_3, _gate_q_2;
  h _gate_q_3;
  t _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  tdg _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  t _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  tdg _gate_q_3;
  h _gate_q_3;
  cx _gate_q_3, _gate_q_2;
  x _gate_q_3;
  x _gate_q_3;
  h _gate_q_3;
  t _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  tdg _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  t _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  tdg _gate_q_3;
  h _gate_q_3;
  cx _gate_q_3, _gate_q_2;
  cx _gate_q_0, _gate_q_1;
  x _gate_q_0;
  cx _gate_q_2, _gate_q_4;
  p(0.39269908169872414) _gate_q_4;
  cx _gate_q_3, _gate_q_4;
  p(-0.39269908169872414) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  p(0.39269908169872414) _gate_q_4;
  cx _gate_q_3, _gate_q_4;
  p(-0.39269908169872414) _gate_q_4;
  p(-0.39269908169872414) _gate_q_2;
  p(-0.39269908169872414) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
  p(0.39269908169872414) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
  cx _gate_q_1, _gate_q_4;
  p(0.19634954084936207) _gate_q_4;
  cx _gate_q_3, _gate_q_4;
  p(-0.19634954084936207) _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  p(0.19634954084936207) _gate_q_4;
  cx _gate_q_3, _gate_q_4;
  p(-0.19634954084936207) _gate_q_4;
  p(-0.19634954084936207) _gate_q_1;
  p(-0.19634954084936207) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  p(0.19634954084936207) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  x _gate_q_0;
  x _gate_q_1;
  x _gate_q_2;
  cx _gate_q_3, _gate_q_2;
  x _gate_q_3;
  x _gate_q_3;
  cx _gate_q_3, _gate_q_2;
  h _gate_q_3;
  t _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  tdg _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  t _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  tdg _gate_q_3;
  h _gate_q_3;
  cx _gate_q_3, _gate_q_2;
  x _gate_q_3;
  x _gate_q_3;
  h _gate_q_3;
  t _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  tdg _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  t _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  tdg _gate_q_3;
  h _gate_q_3;
  cx _gate_q_3, _gate_q_2;
  cx _gate_q_0, _gate_q_1;
  x _gate_q_0;
  x _gate_q_0;
  x _gate_q_1;
  x _gate_q_2;
  cx _gate_q_2, _gate_q_4;
  p(-0.39269908169872414) _gate_q_4;
  cx _gate_q_3, _gate_q_4;
  p(0.39269908169872414) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  p(-0.39269908169872414) _gate_q_4;
  cx _gate_q_3, _gate_q_4;
  p(0.39269908169872414) _gate_q_4;
  p(0.39269908169872414) _gate_q_2;
  p(0.39269908169872414) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
  p(-0.39269908169872414) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
  cx _gate_q_1, _gate_q_4;
  p(-0.19634954084936207) _gate_q_4;
  cx _gate_q_3, _gate_q_4;
  p(0.19634954084936207) _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  p(-0.19634954084936207) _gate_q_4;
  cx _gate_q_3, _gate_q_4;
  p(0.19634954084936207) _gate_q_4;
  p(0.19634954084936207) _gate_q_1;
  p(0.19634954084936207) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  p(-0.19634954084936207) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  cx _gate_q_0, _gate_q_4;
  p(-0.19634954084936207) _gate_q_4;
  cx _gate_q_3, _gate_q_4;
  p(0.19634954084936207) _gate_q_4;
  cx _gate_q_0, _gate_q_4;
  p(-0.19634954084936207) _gate_q_4;
  cx _gate_q_3, _gate_q_4;
  p(0.19634954084936207) _gate_q_4;
  p(0.19634954084936207) _gate_q_0;
  p(0.19634954084936207) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  p(-0.19634954084936207) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  h _gate_q_4;
  x _gate_q_1;
  x _gate_q_2;
  x _gate_q_3;
}
gate intercept _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14, _gate_q_15, _gate_q_16 {
  cx _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_19 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(0.5007037993787078) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-0.5007037993787078) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(0.5007037993787078) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-0.5007037993787078) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
}
gate multiplexed_ry_20 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  ry(0.770337045730684) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
  ry(-0.3278036377863789) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(0.3278036377863789) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
  ry(-0.770337045730684) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  ry(0.770337045730684) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
  ry(-0.3278036377863789) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(0.3278036377863789) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
  ry(-0.770337045730684) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
}
gate amplitudes_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  multiplexed_ry_19 _gate_q_0, _gate_q_1, _gate_q_3;
  multiplexed_ry_20 _gate_q_0, _gate_q_1, _gate_q_3, _gate_q_2;
}
gate query _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  cry(3.141592653589793) _gate_q_0, _gate_q_1;
  amplitudes_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3;
}
bit[1] sign;
qubit[1] readout;
qubit[1] flag;
qubit[1] real;
qubit[2] index;
qubit[2] feature;
qubit[11] work;
h readout[0];
amplitudes readout[0], index[0], index[1];
ridge readout[0], real[0], index[0], index[1], feature[0], feature[1], flag[0], work[0], work[1], work[2], work[3], work[4], work[5], work[6], work[7], work[8], work[9], work[10];
zero_flip_2 readout[0], real[0], index[0], index[1], flag[0];
intercept readout[0], real[0], index[0], index[1], feature[0], feature[1], work[0], work[1], work[2], work[3], work[4], work[5], work[6], work[7], work[8], work[9], work[10];
x readout[0];
cx readout[0], flag[0];
query readout[0], real[0], feature[0], feature[1];
h readout[0];
sign[0] = measure readout[0];
