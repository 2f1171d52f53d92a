OPENQASM 3.0;
// metadata: {"offset": 0.3333333333333333, "scale": 0.7627613307425224, "classes": ["-1", "1"]}
include "stdgates.inc";
gate phase_gradient _gate_q_0, _gate_q_1, _gate_q_2 {
  h _gate_q_0;
  h _gate_q_1;
  h _gate_q_2;
  z _gate_q_2;
  s _gate_q_1;
  t _gate_q_0;
}
gate multiplexed_ry _gate_q_0, _gate_q_1 {
  ry(0.7853981633974483) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-0.7853981633974483) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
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
gate logical_and _gate_q_0, _gate_q_1, _gate_q_2 {
  rccx _gate_q_0, _gate_q_1, _gate_q_2;
  sdg _gate_q_2;
}
gate erase_and _gate_q_0, _gate_q_1, _gate_q_2 {
  s _gate_q_2;
  rccx _gate_q_0, _gate_q_1, _gate_q_2;
}
gate lookup _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5 {
  h _gate_q_2;
  h _gate_q_3;
  h _gate_q_4;
  logical_and _gate_q_0, _gate_q_1, _gate_q_5;
  cx _gate_q_0, _gate_q_5;
  cz _gate_q_5, _gate_q_2;
  cz _gate_q_5, _gate_q_3;
  cz _gate_q_5, _gate_q_4;
  cx _gate_q_0, _gate_q_5;
  erase_and _gate_q_0, _gate_q_1, _gate_q_5;
  h _gate_q_2;
  h _gate_q_3;
  h _gate_q_4;
}
gate gradient_rotation _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8 {
  sdg _gate_q_3;
  h _gate_q_3;
  cx _gate_q_3, _gate_q_4;
  cx _gate_q_3, _gate_q_5;
  cx _gate_q_3, _gate_q_6;
  logical_and _gate_q_0, _gate_q_4, _gate_q_7;
  cx _gate_q_7, _gate_q_1;
  cx _gate_q_7, _gate_q_5;
  logical_and _gate_q_1, _gate_q_5, _gate_q_8;
  cx _gate_q_7, _gate_q_8;
  cx _gate_q_8, _gate_q_6;
  cx _gate_q_2, _gate_q_6;
  cx _gate_q_7, _gate_q_8;
  erase_and _gate_q_1, _gate_q_5, _gate_q_8;
  cx _gate_q_7, _gate_q_1;
  cx _gate_q_1, _gate_q_5;
  erase_and _gate_q_0, _gate_q_4, _gate_q_7;
  cx _gate_q_0, _gate_q_4;
  cx _gate_q_3, _gate_q_4;
  cx _gate_q_3, _gate_q_5;
  cx _gate_q_3, _gate_q_6;
  h _gate_q_3;
  s _gate_q_3;
}
gate lookup_rotation _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10 {
  lookup _gate_q_0, _gate_q_1, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9;
  gradient_rotation _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_9, _gate_q_10;
  lookup _gate_q_0, _gate_q_1, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9;
}
gate phase_gradient_dg _gate_q_0, _gate_q_1, _gate_q_2 {
  tdg _gate_q_0;
  sdg _gate_q_1;
  z _gate_q_2;
  h _gate_q_2;
  h _gate_q_1;
  h _gate_q_0;
}
gate qrom_norms _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10 {
  phase_gradient _gate_q_3, _gate_q_4, _gate_q_5;
  multiplexed_ry _gate_q_0, _gate_q_2;
  lookup_rotation _gate_q_0, _gate_q_2, _gate_q_1, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10;
  phase_gradient_dg _gate_q_3, _gate_q_4, _gate_q_5;
}
gate lookup_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7 {
  h _gate_q_3;
  h _gate_q_4;
  h _gate_q_5;
  logical_and _gate_q_0, _gate_q_2, _gate_q_6;
  cx _gate_q_0, _gate_q_6;
  logical_and _gate_q_6, _gate_q_1, _gate_q_7;
  cx _gate_q_6, _gate_q_7;
  cz _gate_q_7, _gate_q_3;
  cx _gate_q_6, _gate_q_7;
  erase_and _gate_q_6, _gate_q_1, _gate_q_7;
  cx _gate_q_0, _gate_q_6;
  logical_and _gate_q_6, _gate_q_1, _gate_q_7;
  cx _gate_q_6, _gate_q_7;
  cz _gate_q_7, _gate_q_3;
  cx _gate_q_6, _gate_q_7;
  erase_and _gate_q_6, _gate_q_1, _gate_q_7;
  erase_and _gate_q_0, _gate_q_2, _gate_q_6;
  h _gate_q_3;
  h _gate_q_4;
  h _gate_q_5;
}
gate erase_lookup _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7 {
  lookup_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7;
}
gate lookup_rotation_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11 {
  lookup_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11;
  gradient_rotation _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_10, _gate_q_11;
  erase_lookup _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11;
}
gate lookup_3 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9 {
  h _gate_q_4;
  h _gate_q_5;
  h _gate_q_6;
  logical_and _gate_q_0, _gate_q_3, _gate_q_7;
  cx _gate_q_0, _gate_q_7;
  logical_and _gate_q_7, _gate_q_2, _gate_q_8;
  cx _gate_q_7, _gate_q_8;
  logical_and _gate_q_8, _gate_q_1, _gate_q_9;
  cx _gate_q_8, _gate_q_9;
  cz _gate_q_9, _gate_q_4;
  cx _gate_q_8, _gate_q_9;
  cz _gate_q_9, _gate_q_4;
  cz _gate_q_9, _gate_q_5;
  erase_and _gate_q_8, _gate_q_1, _gate_q_9;
  cx _gate_q_7, _gate_q_8;
  logical_and _gate_q_8, _gate_q_1, _gate_q_9;
  cx _gate_q_8, _gate_q_9;
  cz _gate_q_9, _gate_q_5;
  cz _gate_q_9, _gate_q_6;
  cx _gate_q_8, _gate_q_9;
  cz _gate_q_9, _gate_q_4;
  erase_and _gate_q_8, _gate_q_1, _gate_q_9;
  erase_and _gate_q_7, _gate_q_2, _gate_q_8;
  cx _gate_q_0, _gate_q_7;
  logical_and _gate_q_7, _gate_q_2, _gate_q_8;
  cx _gate_q_7, _gate_q_8;
  logical_and _gate_q_8, _gate_q_1, _gate_q_9;
  cx _gate_q_8, _gate_q_9;
  cz _gate_q_9, _gate_q_6;
  cx _gate_q_8, _gate_q_9;
  cz _gate_q_9, _gate_q_4;
  cz _gate_q_9, _gate_q_5;
  cz _gate_q_9, _gate_q_6;
  erase_and _gate_q_8, _gate_q_1, _gate_q_9;
  cx _gate_q_7, _gate_q_8;
  erase_and _gate_q_7, _gate_q_2, _gate_q_8;
  erase_and _gate_q_0, _gate_q_3, _gate_q_7;
  h _gate_q_4;
  h _gate_q_5;
  h _gate_q_6;
}
gate erase_lookup_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9 {
  lookup_3 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9;
}
gate lookup_rotation_3 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13 {
  lookup_3 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13;
  gradient_rotation _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_11, _gate_q_12;
  erase_lookup_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13;
}
gate qrom_row_loader _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13 {
  phase_gradient _gate_q_5, _gate_q_6, _gate_q_7;
  lookup_rotation_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12;
  lookup_rotation_3 _gate_q_0, _gate_q_4, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13;
  phase_gradient_dg _gate_q_5, _gate_q_6, _gate_q_7;
}
gate lookup_4 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5 {
  h _gate_q_2;
  h _gate_q_3;
  h _gate_q_4;
  logical_and _gate_q_0, _gate_q_1, _gate_q_5;
  cx _gate_q_0, _gate_q_5;
  cz _gate_q_5, _gate_q_2;
  cx _gate_q_0, _gate_q_5;
  erase_and _gate_q_0, _gate_q_1, _gate_q_5;
  h _gate_q_2;
  h _gate_q_3;
  h _gate_q_4;
}
gate gradient_rotation_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8 {
  sdg _gate_q_3;
  h _gate_q_3;
  cx _gate_q_3, _gate_q_6;
  cx _gate_q_3, _gate_q_5;
  cx _gate_q_3, _gate_q_4;
  cx _gate_q_0, _gate_q_4;
  logical_and _gate_q_0, _gate_q_4, _gate_q_7;
  cx _gate_q_1, _gate_q_5;
  cx _gate_q_7, _gate_q_1;
  logical_and _gate_q_1, _gate_q_5, _gate_q_8;
  cx _gate_q_7, _gate_q_8;
  cx _gate_q_2, _gate_q_6;
  cx _gate_q_8, _gate_q_6;
  cx _gate_q_7, _gate_q_8;
  erase_and _gate_q_1, _gate_q_5, _gate_q_8;
  cx _gate_q_7, _gate_q_5;
  cx _gate_q_7, _gate_q_1;
  erase_and _gate_q_0, _gate_q_4, _gate_q_7;
  cx _gate_q_3, _gate_q_6;
  cx _gate_q_3, _gate_q_5;
  cx _gate_q_3, _gate_q_4;
  h _gate_q_3;
  s _gate_q_3;
}
gate lookup_rotation_4 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10 {
  lookup_4 _gate_q_0, _gate_q_1, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9;
  gradient_rotation_dg _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_9, _gate_q_10;
  lookup_4 _gate_q_0, _gate_q_1, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9;
}
gate multiplexed_ry_2 _gate_q_0, _gate_q_1 {
  ry(-0.7853981633974483) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(0.7853981633974483) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate qrom_norms_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10 {
  phase_gradient _gate_q_3, _gate_q_4, _gate_q_5;
  lookup_rotation_4 _gate_q_0, _gate_q_2, _gate_q_1, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10;
  multiplexed_ry_2 _gate_q_0, _gate_q_2;
  phase_gradient_dg _gate_q_3, _gate_q_4, _gate_q_5;
}
gate data_encoding _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13 {
  qrom_row_loader _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13;
  qrom_norms_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12;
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
gate multiplexed_ry_3 _gate_q_0 {
  ry(1.5707963267948966) _gate_q_0;
}
gate lookup_5 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  h _gate_q_1;
  h _gate_q_2;
  h _gate_q_3;
  x _gate_q_0;
  cz _gate_q_0, _gate_q_1;
  x _gate_q_0;
  h _gate_q_1;
  h _gate_q_2;
  h _gate_q_3;
}
gate lookup_rotation_5 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9 {
  lookup_5 _gate_q_0, _gate_q_5, _gate_q_6, _gate_q_7;
  gradient_rotation _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_8, _gate_q_9;
  lookup_5 _gate_q_0, _gate_q_5, _gate_q_6, _gate_q_7;
}
gate qrom_norms_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9 {
  phase_gradient _gate_q_2, _gate_q_3, _gate_q_4;
  multiplexed_ry_3 _gate_q_1;
  lookup_rotation_5 _gate_q_1, _gate_q_0, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9;
  phase_gradient_dg _gate_q_2, _gate_q_3, _gate_q_4;
}
gate lookup_6 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7 {
  h _gate_q_3;
  h _gate_q_4;
  h _gate_q_5;
  x _gate_q_2;
  logical_and _gate_q_2, _gate_q_1, _gate_q_6;
  cx _gate_q_2, _gate_q_6;
  logical_and _gate_q_6, _gate_q_0, _gate_q_7;
  cx _gate_q_6, _gate_q_7;
  cz _gate_q_7, _gate_q_3;
  cx _gate_q_6, _gate_q_7;
  cz _gate_q_7, _gate_q_3;
  cz _gate_q_7, _gate_q_4;
  erase_and _gate_q_6, _gate_q_0, _gate_q_7;
  cx _gate_q_2, _gate_q_6;
  logical_and _gate_q_6, _gate_q_0, _gate_q_7;
  cx _gate_q_6, _gate_q_7;
  cz _gate_q_7, _gate_q_4;
  cz _gate_q_7, _gate_q_5;
  cx _gate_q_6, _gate_q_7;
  cz _gate_q_7, _gate_q_3;
  erase_and _gate_q_6, _gate_q_0, _gate_q_7;
  erase_and _gate_q_2, _gate_q_1, _gate_q_6;
  x _gate_q_2;
  logical_and _gate_q_2, _gate_q_1, _gate_q_6;
  cx _gate_q_2, _gate_q_6;
  logical_and _gate_q_6, _gate_q_0, _gate_q_7;
  cx _gate_q_6, _gate_q_7;
  cz _gate_q_7, _gate_q_5;
  cx _gate_q_6, _gate_q_7;
  cz _gate_q_7, _gate_q_3;
  cz _gate_q_7, _gate_q_4;
  cz _gate_q_7, _gate_q_5;
  erase_and _gate_q_6, _gate_q_0, _gate_q_7;
  cx _gate_q_2, _gate_q_6;
  erase_and _gate_q_2, _gate_q_1, _gate_q_6;
  h _gate_q_3;
  h _gate_q_4;
  h _gate_q_5;
}
gate erase_lookup_3 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7 {
  lookup_6 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7;
}
gate lookup_rotation_6 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11 {
  lookup_6 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11;
  gradient_rotation_dg _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_10, _gate_q_11;
  erase_lookup_3 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11;
}
gate lookup_7 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5 {
  h _gate_q_2;
  h _gate_q_3;
  h _gate_q_4;
  x _gate_q_1;
  logical_and _gate_q_1, _gate_q_0, _gate_q_5;
  cx _gate_q_1, _gate_q_5;
  cz _gate_q_5, _gate_q_2;
  cx _gate_q_1, _gate_q_5;
  erase_and _gate_q_1, _gate_q_0, _gate_q_5;
  x _gate_q_1;
  logical_and _gate_q_1, _gate_q_0, _gate_q_5;
  cx _gate_q_1, _gate_q_5;
  cz _gate_q_5, _gate_q_2;
  cx _gate_q_1, _gate_q_5;
  erase_and _gate_q_1, _gate_q_0, _gate_q_5;
  h _gate_q_2;
  h _gate_q_3;
  h _gate_q_4;
}
gate erase_lookup_4 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5 {
  lookup_7 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5;
}
gate lookup_rotation_7 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10 {
  lookup_7 _gate_q_0, _gate_q_1, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9;
  gradient_rotation_dg _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_9, _gate_q_10;
  erase_lookup_4 _gate_q_0, _gate_q_1, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9;
}
gate qrom_row_loader_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11 {
  phase_gradient _gate_q_4, _gate_q_5, _gate_q_6;
  lookup_rotation_6 _gate_q_3, _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11;
  lookup_rotation_7 _gate_q_0, _gate_q_1, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11;
  phase_gradient_dg _gate_q_4, _gate_q_5, _gate_q_6;
}
gate data_encoding_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12 {
  qrom_norms_2 _gate_q_0, _gate_q_1, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11;
  qrom_row_loader_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11;
}
gate ridge_step_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14 {
  zero_flip _gate_q_1, _gate_q_2, _gate_q_0, _gate_q_5;
  data_encoding_dg _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14;
  zero_flip _gate_q_3, _gate_q_4, _gate_q_0, _gate_q_5;
}
gate lookup_rotation_8 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10 {
  lookup_7 _gate_q_0, _gate_q_1, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9;
  gradient_rotation _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_9, _gate_q_10;
  erase_lookup_4 _gate_q_0, _gate_q_1, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9;
}
gate lookup_rotation_9 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11 {
  lookup_6 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11;
  gradient_rotation _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_10, _gate_q_11;
  erase_lookup_3 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11;
}
gate qrom_row_loader_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11 {
  phase_gradient _gate_q_4, _gate_q_5, _gate_q_6;
  lookup_rotation_8 _gate_q_0, _gate_q_1, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11;
  lookup_rotation_9 _gate_q_3, _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11;
  phase_gradient_dg _gate_q_4, _gate_q_5, _gate_q_6;
}
gate lookup_rotation_10 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9 {
  lookup_5 _gate_q_0, _gate_q_5, _gate_q_6, _gate_q_7;
  gradient_rotation_dg _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_8, _gate_q_9;
  lookup_5 _gate_q_0, _gate_q_5, _gate_q_6, _gate_q_7;
}
gate multiplexed_ry_4 _gate_q_0 {
  ry(-1.5707963267948966) _gate_q_0;
}
gate qrom_norms_dg_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9 {
  phase_gradient _gate_q_2, _gate_q_3, _gate_q_4;
  lookup_rotation_10 _gate_q_1, _gate_q_0, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9;
  multiplexed_ry_4 _gate_q_1;
  phase_gradient_dg _gate_q_2, _gate_q_3, _gate_q_4;
}
gate data_encoding_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12 {
  qrom_row_loader_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11;
  qrom_norms_dg_2 _gate_q_0, _gate_q_1, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11;
}
gate ridge_step _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14 {
  zero_flip _gate_q_3, _gate_q_4, _gate_q_0, _gate_q_5;
  data_encoding_2 _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14;
  zero_flip _gate_q_1, _gate_q_2, _gate_q_0, _gate_q_5;
}
gate ridge _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14, _gate_q_15 {
  h _gate_q_1;
  data_encoding _gate_q_0, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14, _gate_q_15;
  zero_flip _gate_q_2, _gate_q_3, _gate_q_1, _gate_q_6;
  crz(-3.833128052843562) _gate_q_0, _gate_q_1;
  ridge_step_dg _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14, _gate_q_15;
  crz(-1.6559386152410074) _gate_q_0, _gate_q_1;
  ridge_step _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14, _gate_q_15;
  crz(-1.6559386152410074) _gate_q_0, _gate_q_1;
  ridge_step_dg _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14, _gate_q_15;
  crz(-3.833128052843562) _gate_q_0, _gate_q_1;
  ridge_step _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14, _gate_q_15;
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
gate intercept _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14 {
  cx _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_5 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(0.5007037993787078) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-0.5007037993787078) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(0.5007037993787078) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-0.5007037993787078) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
}
gate multiplexed_ry_6 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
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
gate amplitudes _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  multiplexed_ry_5 _gate_q_0, _gate_q_1, _gate_q_3;
  multiplexed_ry_6 _gate_q_0, _gate_q_1, _gate_q_3, _gate_q_2;
}
gate query _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  cry(3.141592653589793) _gate_q_0, _gate_q_1;
  amplitudes _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3;
}
bit[1] sign;
qubit[1] readout;
qubit[1] flag;
qubit[1] real;
qubit[2] index;
qubit[2] feature;
qubit[9] work;
h readout[0];
qrom_norms readout[0], index[0], index[1], work[0], work[1], work[2], work[3], work[4], work[5], work[6], work[7];
ridge readout[0], real[0], index[0], index[1], feature[0], feature[1], flag[0], work[0], work[1], work[2], work[3], work[4], work[5], work[6], work[7], work[8];
zero_flip_2 readout[0], real[0], index[0], index[1], flag[0];
intercept readout[0], real[0], index[0], index[1], feature[0], feature[1], work[0], work[1], work[2], work[3], work[4], work[5], work[6], work[7], work[8];
x readout[0];
cx readout[0], flag[0];
query readout[0], real[0], feature[0], feature[1];
h readout[0];
sign[0] = measure readout[0];
