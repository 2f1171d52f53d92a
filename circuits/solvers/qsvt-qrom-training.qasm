OPENQASM 3.0;
// metadata: {"scale": 1.1552845404721994, "classes": ["-1", "1"]}
include "stdgates.inc";
gate phase_gradient _gate_q_0, _gate_q_1, _gate_q_2 {
  h _gate_q_0;
  h _gate_q_1;
  h _gate_q_2;
  z _gate_q_2;
  s _gate_q_1;
  t _gate_q_0;
}
gate multiplexed_ry _gate_q_0 {
  ry(1.5707963267948966) _gate_q_0;
}
gate lookup _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  h _gate_q_1;
  h _gate_q_2;
  h _gate_q_3;
  x _gate_q_0;
  cz _gate_q_0, _gate_q_2;
  x _gate_q_0;
  cz _gate_q_0, _gate_q_1;
  cz _gate_q_0, _gate_q_2;
  h _gate_q_1;
  h _gate_q_2;
  h _gate_q_3;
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
gate lookup_rotation _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9 {
  lookup _gate_q_0, _gate_q_5, _gate_q_6, _gate_q_7;
  gradient_rotation _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_8, _gate_q_9;
  lookup _gate_q_0, _gate_q_5, _gate_q_6, _gate_q_7;
}
gate phase_gradient_dg _gate_q_0, _gate_q_1, _gate_q_2 {
  tdg _gate_q_0;
  sdg _gate_q_1;
  z _gate_q_2;
  h _gate_q_2;
  h _gate_q_1;
  h _gate_q_0;
}
gate qrom_norms _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9 {
  phase_gradient _gate_q_2, _gate_q_3, _gate_q_4;
  multiplexed_ry _gate_q_1;
  lookup_rotation _gate_q_1, _gate_q_0, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9;
  phase_gradient_dg _gate_q_2, _gate_q_3, _gate_q_4;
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
gate multiplexed_ry_2 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(-1.1780972450961724) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(-0.39269908169872414) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(0.39269908169872414) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(1.1780972450961724) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
}
gate multiplexed_ry_3 _gate_q_0, _gate_q_1 {
  ry(-0.9553166181245093) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(0.9553166181245093) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate amplitudes_dg _gate_q_0, _gate_q_1, _gate_q_2 {
  multiplexed_ry_2 _gate_q_0, _gate_q_2, _gate_q_1;
  multiplexed_ry_3 _gate_q_0, _gate_q_2;
}
gate uniform_rows_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  amplitudes_dg _gate_q_0, _gate_q_1, _gate_q_2;
}
gate multiplexed_ry_4 _gate_q_0, _gate_q_1 {
  ry(0.9553166181245093) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-0.9553166181245093) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_5 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(1.1780972450961724) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(0.39269908169872414) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-0.39269908169872414) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(-1.1780972450961724) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
}
gate amplitudes _gate_q_0, _gate_q_1, _gate_q_2 {
  multiplexed_ry_4 _gate_q_0, _gate_q_2;
  multiplexed_ry_5 _gate_q_0, _gate_q_2, _gate_q_1;
}
gate uniform_rows _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  amplitudes _gate_q_0, _gate_q_1, _gate_q_2;
}
gate star_reflection _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4 {
  x _gate_q_1;
  zero_flip _gate_q_2, _gate_q_3, _gate_q_1, _gate_q_4;
  uniform_rows_dg _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4;
  ry(-0.2810349015028136) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(0.2810349015028136) _gate_q_1;
  uniform_rows _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4;
  zero_flip _gate_q_2, _gate_q_3, _gate_q_1, _gate_q_4;
  x _gate_q_1;
}
gate lookup_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5 {
  h _gate_q_2;
  h _gate_q_3;
  h _gate_q_4;
  x _gate_q_1;
  logical_and _gate_q_1, _gate_q_0, _gate_q_5;
  cx _gate_q_1, _gate_q_5;
  cx _gate_q_1, _gate_q_5;
  erase_and _gate_q_1, _gate_q_0, _gate_q_5;
  x _gate_q_1;
  logical_and _gate_q_1, _gate_q_0, _gate_q_5;
  cx _gate_q_1, _gate_q_5;
  cz _gate_q_5, _gate_q_2;
  cx _gate_q_1, _gate_q_5;
  cz _gate_q_5, _gate_q_2;
  erase_and _gate_q_1, _gate_q_0, _gate_q_5;
  h _gate_q_2;
  h _gate_q_3;
  h _gate_q_4;
}
gate erase_lookup _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5 {
  lookup_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5;
}
gate lookup_rotation_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10 {
  lookup_2 _gate_q_0, _gate_q_1, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9;
  gradient_rotation _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_9, _gate_q_10;
  erase_lookup _gate_q_0, _gate_q_1, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9;
}
gate lookup_3 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9 {
  h _gate_q_3;
  h _gate_q_4;
  h _gate_q_5;
  logical_and _gate_q_0, _gate_q_3, _gate_q_6;
  cx _gate_q_6, _gate_q_3;
  logical_and _gate_q_0, _gate_q_4, _gate_q_7;
  cx _gate_q_7, _gate_q_4;
  logical_and _gate_q_0, _gate_q_5, _gate_q_8;
  cx _gate_q_8, _gate_q_5;
  x _gate_q_2;
  logical_and _gate_q_2, _gate_q_1, _gate_q_9;
  cx _gate_q_2, _gate_q_9;
  cx _gate_q_2, _gate_q_9;
  cz _gate_q_9, _gate_q_3;
  cz _gate_q_9, _gate_q_6;
  cz _gate_q_9, _gate_q_7;
  erase_and _gate_q_2, _gate_q_1, _gate_q_9;
  x _gate_q_2;
  logical_and _gate_q_2, _gate_q_1, _gate_q_9;
  cx _gate_q_2, _gate_q_9;
  cz _gate_q_9, _gate_q_4;
  cz _gate_q_9, _gate_q_5;
  cx _gate_q_2, _gate_q_9;
  cz _gate_q_9, _gate_q_5;
  cz _gate_q_9, _gate_q_6;
  cz _gate_q_9, _gate_q_7;
  cz _gate_q_9, _gate_q_8;
  erase_and _gate_q_2, _gate_q_1, _gate_q_9;
  cx _gate_q_8, _gate_q_5;
  erase_and _gate_q_0, _gate_q_5, _gate_q_8;
  cx _gate_q_7, _gate_q_4;
  erase_and _gate_q_0, _gate_q_4, _gate_q_7;
  cx _gate_q_6, _gate_q_3;
  erase_and _gate_q_0, _gate_q_3, _gate_q_6;
  h _gate_q_3;
  h _gate_q_4;
  h _gate_q_5;
}
gate erase_lookup_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9 {
  lookup_3 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9;
}
gate lookup_rotation_3 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13 {
  lookup_3 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13;
  gradient_rotation _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_10, _gate_q_11;
  erase_lookup_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13;
}
gate qrom_row_loader _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13 {
  phase_gradient _gate_q_4, _gate_q_5, _gate_q_6;
  lookup_rotation_2 _gate_q_0, _gate_q_1, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11;
  lookup_rotation_3 _gate_q_3, _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13;
  phase_gradient_dg _gate_q_4, _gate_q_5, _gate_q_6;
}
gate lookup_4 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  h _gate_q_1;
  h _gate_q_2;
  h _gate_q_3;
  x _gate_q_0;
  cz _gate_q_0, _gate_q_2;
  x _gate_q_0;
  cz _gate_q_0, _gate_q_1;
  h _gate_q_1;
  h _gate_q_2;
  h _gate_q_3;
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
gate lookup_rotation_4 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9 {
  lookup_4 _gate_q_0, _gate_q_5, _gate_q_6, _gate_q_7;
  gradient_rotation_dg _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_8, _gate_q_9;
  lookup_4 _gate_q_0, _gate_q_5, _gate_q_6, _gate_q_7;
}
gate multiplexed_ry_6 _gate_q_0 {
  ry(-1.5707963267948966) _gate_q_0;
}
gate qrom_norms_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9 {
  phase_gradient _gate_q_2, _gate_q_3, _gate_q_4;
  lookup_rotation_4 _gate_q_1, _gate_q_0, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9;
  multiplexed_ry_6 _gate_q_1;
  phase_gradient_dg _gate_q_2, _gate_q_3, _gate_q_4;
}
gate zero_flip_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4 {
  x _gate_q_1;
  x _gate_q_2;
  h _gate_q_4;
  t _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  tdg _gate_q_4;
  cx _gate_q_0, _gate_q_4;
  t _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  tdg _gate_q_4;
  h _gate_q_4;
  h _gate_q_3;
  cx _gate_q_2, _gate_q_3;
  tdg _gate_q_3;
  cx _gate_q_4, _gate_q_3;
  t _gate_q_3;
  cx _gate_q_2, _gate_q_3;
  tdg _gate_q_3;
  cx _gate_q_4, _gate_q_3;
  t _gate_q_2;
  t _gate_q_3;
  h _gate_q_3;
  cx _gate_q_4, _gate_q_2;
  t _gate_q_4;
  tdg _gate_q_2;
  cx _gate_q_4, _gate_q_2;
  h _gate_q_4;
  t _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  tdg _gate_q_4;
  cx _gate_q_0, _gate_q_4;
  t _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  tdg _gate_q_4;
  h _gate_q_4;
  x _gate_q_1;
  x _gate_q_2;
}
gate lookup_rotation_5 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9 {
  lookup_4 _gate_q_0, _gate_q_5, _gate_q_6, _gate_q_7;
  gradient_rotation _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_8, _gate_q_9;
  lookup_4 _gate_q_0, _gate_q_5, _gate_q_6, _gate_q_7;
}
gate qrom_norms_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9 {
  phase_gradient _gate_q_2, _gate_q_3, _gate_q_4;
  multiplexed_ry _gate_q_1;
  lookup_rotation_5 _gate_q_1, _gate_q_0, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9;
  phase_gradient_dg _gate_q_2, _gate_q_3, _gate_q_4;
}
gate lookup_rotation_6 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13 {
  lookup_3 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13;
  gradient_rotation_dg _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_10, _gate_q_11;
  erase_lookup_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13;
}
gate lookup_rotation_7 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10 {
  lookup_2 _gate_q_0, _gate_q_1, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9;
  gradient_rotation_dg _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_9, _gate_q_10;
  erase_lookup _gate_q_0, _gate_q_1, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9;
}
gate qrom_row_loader_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13 {
  phase_gradient _gate_q_4, _gate_q_5, _gate_q_6;
  lookup_rotation_6 _gate_q_3, _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13;
  lookup_rotation_7 _gate_q_0, _gate_q_1, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11;
  phase_gradient_dg _gate_q_4, _gate_q_5, _gate_q_6;
}
gate kernel_reflection _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14, _gate_q_15, _gate_q_16, _gate_q_17 {
  qrom_row_loader _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14, _gate_q_15, _gate_q_16;
  qrom_norms_dg _gate_q_2, _gate_q_3, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14;
  ry(0.13779831790187114) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  zero_flip_2 _gate_q_0, _gate_q_2, _gate_q_3, _gate_q_1, _gate_q_6;
  ry(-0.13779831790187114) _gate_q_1;
  qrom_norms_2 _gate_q_2, _gate_q_3, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14;
  qrom_row_loader_dg _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14, _gate_q_15, _gate_q_16;
}
gate block_encoding _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14, _gate_q_15, _gate_q_16, _gate_q_17 {
  ry(1.2264803955611332) _gate_q_0;
  star_reflection _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_6;
  x _gate_q_0;
  kernel_reflection _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14, _gate_q_15, _gate_q_16, _gate_q_17;
  x _gate_q_0;
  ry(-1.2264803955611332) _gate_q_0;
}
gate zero_flip_3 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5 {
  x _gate_q_0;
  x _gate_q_1;
  x _gate_q_2;
  x _gate_q_3;
  h _gate_q_5;
  t _gate_q_5;
  cx _gate_q_1, _gate_q_5;
  tdg _gate_q_5;
  cx _gate_q_0, _gate_q_5;
  t _gate_q_5;
  cx _gate_q_1, _gate_q_5;
  tdg _gate_q_5;
  h _gate_q_5;
  h _gate_q_1;
  t _gate_q_1;
  cx _gate_q_3, _gate_q_1;
  tdg _gate_q_1;
  cx _gate_q_2, _gate_q_1;
  t _gate_q_1;
  cx _gate_q_3, _gate_q_1;
  tdg _gate_q_1;
  h _gate_q_1;
  x _gate_q_1;
  h _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  tdg _gate_q_4;
  cx _gate_q_5, _gate_q_4;
  t _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  tdg _gate_q_4;
  cx _gate_q_5, _gate_q_4;
  t _gate_q_1;
  t _gate_q_4;
  h _gate_q_4;
  cx _gate_q_5, _gate_q_1;
  t _gate_q_5;
  tdg _gate_q_1;
  cx _gate_q_5, _gate_q_1;
  x _gate_q_1;
  h _gate_q_1;
  t _gate_q_1;
  cx _gate_q_3, _gate_q_1;
  tdg _gate_q_1;
  cx _gate_q_2, _gate_q_1;
  t _gate_q_1;
  cx _gate_q_3, _gate_q_1;
  tdg _gate_q_1;
  h _gate_q_1;
  h _gate_q_5;
  t _gate_q_5;
  cx _gate_q_1, _gate_q_5;
  tdg _gate_q_5;
  cx _gate_q_0, _gate_q_5;
  t _gate_q_5;
  cx _gate_q_1, _gate_q_5;
  tdg _gate_q_5;
  h _gate_q_5;
  x _gate_q_0;
  x _gate_q_1;
  x _gate_q_2;
  x _gate_q_3;
}
gate qsvt_step _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14, _gate_q_15, _gate_q_16, _gate_q_17, _gate_q_18 {
  zero_flip_3 _gate_q_1, _gate_q_2, _gate_q_5, _gate_q_6, _gate_q_0, _gate_q_7;
  block_encoding _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14, _gate_q_15, _gate_q_16, _gate_q_17, _gate_q_18;
  zero_flip_3 _gate_q_1, _gate_q_2, _gate_q_5, _gate_q_6, _gate_q_0, _gate_q_7;
}
gate qsvt _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14, _gate_q_15, _gate_q_16, _gate_q_17, _gate_q_18 {
  h _gate_q_0;
  block_encoding _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14, _gate_q_15, _gate_q_16, _gate_q_17, _gate_q_18;
  zero_flip_3 _gate_q_1, _gate_q_2, _gate_q_5, _gate_q_6, _gate_q_0, _gate_q_7;
  rz(-3.707571705345669) _gate_q_0;
  qsvt_step _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14, _gate_q_15, _gate_q_16, _gate_q_17, _gate_q_18;
  rz(-2.5498735346594796) _gate_q_0;
  qsvt_step _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14, _gate_q_15, _gate_q_16, _gate_q_17, _gate_q_18;
  rz(-2.5498735346594796) _gate_q_0;
  qsvt_step _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14, _gate_q_15, _gate_q_16, _gate_q_17, _gate_q_18;
  rz(-3.707571705345669) _gate_q_0;
  qsvt_step _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8, _gate_q_9, _gate_q_10, _gate_q_11, _gate_q_12, _gate_q_13, _gate_q_14, _gate_q_15, _gate_q_16, _gate_q_17, _gate_q_18;
  rz(-2.3140125874075044) _gate_q_0;
  zero_flip_3 _gate_q_1, _gate_q_2, _gate_q_5, _gate_q_6, _gate_q_0, _gate_q_7;
  h _gate_q_0;
}
gate zero_flip_4 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5 {
  x _gate_q_0;
  x _gate_q_1;
  x _gate_q_2;
  x _gate_q_3;
  x _gate_q_4;
  h _gate_q_5;
  cx _gate_q_4, _gate_q_3;
  x _gate_q_4;
  x _gate_q_4;
  cx _gate_q_4, _gate_q_3;
  h _gate_q_4;
  p(0.39269908169872414) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  p(-0.39269908169872414) _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  p(0.39269908169872414) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  p(-0.39269908169872414) _gate_q_4;
  cx _gate_q_0, _gate_q_4;
  p(0.39269908169872414) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  p(-0.39269908169872414) _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  p(0.39269908169872414) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  p(-0.39269908169872414) _gate_q_4;
  cx _gate_q_0, _gate_q_4;
  h _gate_q_4;
  cx _gate_q_4, _gate_q_3;
  x _gate_q_4;
  x _gate_q_4;
  h _gate_q_4;
  p(0.39269908169872414) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  p(-0.39269908169872414) _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  p(0.39269908169872414) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  p(-0.39269908169872414) _gate_q_4;
  cx _gate_q_0, _gate_q_4;
  p(0.39269908169872414) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  p(-0.39269908169872414) _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  p(0.39269908169872414) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  p(-0.39269908169872414) _gate_q_4;
  cx _gate_q_0, _gate_q_4;
  h _gate_q_4;
  cx _gate_q_4, _gate_q_3;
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
  cx _gate_q_0, _gate_q_1;
  x _gate_q_0;
  cx _gate_q_3, _gate_q_5;
  p(0.39269908169872414) _gate_q_5;
  cx _gate_q_4, _gate_q_5;
  p(-0.39269908169872414) _gate_q_5;
  cx _gate_q_3, _gate_q_5;
  p(0.39269908169872414) _gate_q_5;
  cx _gate_q_4, _gate_q_5;
  p(-0.39269908169872414) _gate_q_5;
  p(-0.39269908169872414) _gate_q_3;
  p(-0.39269908169872414) _gate_q_4;
  cx _gate_q_3, _gate_q_4;
  p(0.39269908169872414) _gate_q_4;
  cx _gate_q_3, _gate_q_4;
  cx _gate_q_2, _gate_q_5;
  p(0.19634954084936207) _gate_q_5;
  cx _gate_q_4, _gate_q_5;
  p(-0.19634954084936207) _gate_q_5;
  cx _gate_q_2, _gate_q_5;
  p(0.19634954084936207) _gate_q_5;
  cx _gate_q_4, _gate_q_5;
  p(-0.19634954084936207) _gate_q_5;
  p(-0.19634954084936207) _gate_q_2;
  p(-0.19634954084936207) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  p(0.19634954084936207) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  cx _gate_q_1, _gate_q_5;
  p(0.09817477042468103) _gate_q_5;
  cx _gate_q_4, _gate_q_5;
  p(-0.09817477042468103) _gate_q_5;
  cx _gate_q_1, _gate_q_5;
  p(0.09817477042468103) _gate_q_5;
  cx _gate_q_4, _gate_q_5;
  p(-0.09817477042468103) _gate_q_5;
  p(-0.09817477042468103) _gate_q_1;
  p(-0.09817477042468103) _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  p(0.09817477042468103) _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  x _gate_q_0;
  x _gate_q_1;
  x _gate_q_2;
  x _gate_q_3;
  cx _gate_q_4, _gate_q_3;
  x _gate_q_4;
  x _gate_q_4;
  cx _gate_q_4, _gate_q_3;
  h _gate_q_4;
  p(0.39269908169872414) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  p(-0.39269908169872414) _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  p(0.39269908169872414) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  p(-0.39269908169872414) _gate_q_4;
  cx _gate_q_0, _gate_q_4;
  p(0.39269908169872414) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  p(-0.39269908169872414) _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  p(0.39269908169872414) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  p(-0.39269908169872414) _gate_q_4;
  cx _gate_q_0, _gate_q_4;
  h _gate_q_4;
  cx _gate_q_4, _gate_q_3;
  x _gate_q_4;
  x _gate_q_4;
  h _gate_q_4;
  p(0.39269908169872414) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  p(-0.39269908169872414) _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  p(0.39269908169872414) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  p(-0.39269908169872414) _gate_q_4;
  cx _gate_q_0, _gate_q_4;
  p(0.39269908169872414) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  p(-0.39269908169872414) _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  p(0.39269908169872414) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  p(-0.39269908169872414) _gate_q_4;
  cx _gate_q_0, _gate_q_4;
  h _gate_q_4;
  cx _gate_q_4, _gate_q_3;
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
  cx _gate_q_0, _gate_q_1;
  x _gate_q_0;
  x _gate_q_0;
  x _gate_q_1;
  x _gate_q_2;
  x _gate_q_3;
  cx _gate_q_3, _gate_q_5;
  p(-0.39269908169872414) _gate_q_5;
  cx _gate_q_4, _gate_q_5;
  p(0.39269908169872414) _gate_q_5;
  cx _gate_q_3, _gate_q_5;
  p(-0.39269908169872414) _gate_q_5;
  cx _gate_q_4, _gate_q_5;
  p(0.39269908169872414) _gate_q_5;
  p(0.39269908169872414) _gate_q_3;
  p(0.39269908169872414) _gate_q_4;
  cx _gate_q_3, _gate_q_4;
  p(-0.39269908169872414) _gate_q_4;
  cx _gate_q_3, _gate_q_4;
  cx _gate_q_2, _gate_q_5;
  p(-0.19634954084936207) _gate_q_5;
  cx _gate_q_4, _gate_q_5;
  p(0.19634954084936207) _gate_q_5;
  cx _gate_q_2, _gate_q_5;
  p(-0.19634954084936207) _gate_q_5;
  cx _gate_q_4, _gate_q_5;
  p(0.19634954084936207) _gate_q_5;
  p(0.19634954084936207) _gate_q_2;
  p(0.19634954084936207) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  p(-0.19634954084936207) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  cx _gate_q_1, _gate_q_5;
  p(-0.09817477042468103) _gate_q_5;
  cx _gate_q_4, _gate_q_5;
  p(0.09817477042468103) _gate_q_5;
  cx _gate_q_1, _gate_q_5;
  p(-0.09817477042468103) _gate_q_5;
  cx _gate_q_4, _gate_q_5;
  p(0.09817477042468103) _gate_q_5;
  p(0.09817477042468103) _gate_q_1;
  p(0.09817477042468103) _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  p(-0.09817477042468103) _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  cx _gate_q_0, _gate_q_5;
  p(-0.09817477042468103) _gate_q_5;
  cx _gate_q_4, _gate_q_5;
  p(0.09817477042468103) _gate_q_5;
  cx _gate_q_0, _gate_q_5;
  p(-0.09817477042468103) _gate_q_5;
  cx _gate_q_4, _gate_q_5;
  p(0.09817477042468103) _gate_q_5;
  p(0.09817477042468103) _gate_q_0;
  p(0.09817477042468103) _gate_q_4;
  cx _gate_q_0, _gate_q_4;
  p(-0.09817477042468103) _gate_q_4;
  cx _gate_q_0, _gate_q_4;
  h _gate_q_5;
  x _gate_q_0;
  x _gate_q_1;
  x _gate_q_2;
  x _gate_q_3;
  x _gate_q_4;
}
qubit[1] flag;
qubit[1] real;
qubit[2] select;
qubit[2] index;
qubit[2] feature;
qubit[11] work;
qrom_norms index[0], index[1], work[0], work[1], work[2], work[3], work[4], work[5], work[6], work[7];
qsvt real[0], select[0], select[1], index[0], index[1], feature[0], feature[1], flag[0], work[0], work[1], work[2], work[3], work[4], work[5], work[6], work[7], work[8], work[9], work[10];
zero_flip_4 real[0], select[0], select[1], feature[0], feature[1], flag[0];
